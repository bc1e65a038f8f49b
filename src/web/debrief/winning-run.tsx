/** For a mission that holds its own proof: when each liar gave herself away, and the game that won. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Body, Log } from '../../recording/format.js';
import { nameOf, When } from './list-parts.js';
import { createPlayback, show, type Playback } from './playback.js';
import { Replay } from './replay.js';

/** The later signs are those of an attack that has begun. */
const MOST_SIGNS = 3;

const liarsIn = ({ bodies }: Log): Body[] =>
  bodies.filter(
    ({ role, allegiance, covers }) => role === 'contact' && allegiance === 'hostile' && covers.length > 0,
  );

function Signs({
  playback,
  body,
  none,
}: {
  playback: Playback;
  body: Body | undefined;
  none: string;
}): JSX.Element {
  const signs = body?.contradiction ? [body.contradiction, ...(body.tells ?? [])].slice(0, MOST_SIGNS) : [];
  return (
    <>
      {signs.length === 0 && <p>{none}</p>}
      {signs.map(({ time, text }, index) => (
        <p key={index} class="hindsight">
          <When playback={playback} time={time} body={body} /> {text}
        </p>
      ))}
    </>
  );
}

export function WinningRun({ own, log }: { own: Playback; log: Log }): JSX.Element {
  const winning = useMemo(() => createPlayback(log, 'winning-replay'), [log]);
  const [isOpen, setOpen] = useState(false);
  // A moment may be chosen before the replay is there to scroll to.
  useLayoutEffect(() => {
    if (isOpen) document.getElementById(winning.id)?.scrollIntoView({ block: 'nearest' });
  }, [isOpen, winning]);
  const liars = liarsIn(log);

  function watch(): void {
    show(winning, 0);
    winning.rate.value = 16;
    setOpen(true);
  }

  return (
    <section class="winning-run" aria-label="When you could have known">
      <h2>When you could have known</h2>
      <p>
        Before this mission was offered, an automatic player won it from the scope alone, with a rating of{' '}
        {log.ending?.rating}.{liars.length === 0 && ' Nobody was in disguise.'}
      </p>
      <ul class="rows">
        {liars.map((body, index) => {
          const yours = liarsIn(own.log).find(({ name }) => name === body.name);
          return (
            <li key={index}>
              <h3>
                {nameOf(yours ?? body, own.log.time)}, passing as {body.covers[0]?.text}
              </h3>
              <div class="contact">
                <div>
                  <small>In your game</small>
                  <Signs
                    playback={own}
                    body={yours}
                    none={yours ? 'Your ship sensed nothing against it.' : 'It had not yet appeared.'}
                  />
                </div>
                <div onClick={({ target }) => target instanceof HTMLButtonElement && setOpen(true)}>
                  <small>In the winning run</small>
                  <Signs playback={winning} body={body} none="Its disguise held until it was looked at." />
                </div>
              </div>
            </li>
          );
        })}
      </ul>
      <p class="watch">
        <button type="button" class="link" onClick={watch}>
          Watch the winning run
        </button>
      </p>
      {isOpen && <Replay playback={winning} label="The winning run" />}
    </section>
  );
}
