/** The objectives, above the scope. Their lines reflow as they finish, so their buttons stand apart and keep still. */
import type { JSX, RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { takingIn } from '../../scope/camera.js';
import { describeProgress, Objectives } from '../../scope/objective-list.js';
import { objectivePlacesIn } from '../../scope/objective-places.js';
import { Control } from '../../ui/control.js';
import { useListeners } from '../../ui/use-listeners.js';
import { MoreBelow } from '../more-below.js';
import type { Session } from '../session.js';

/** The most lines that the active objectives have needed at the strip's present width. It never falls, or the scope would bob. */
function useLinesNeeded(box: RefObject<HTMLElement | null>, active: number): number {
  const [most, setMost] = useState({ widthPx: 0, lines: 0 });
  useListeners(
    (signal) => {
      const list = box.current?.firstElementChild;
      const last = list?.children[active - 1];
      if (!list || !last) return;
      const watcher = new ResizeObserver(() => {
        const heightPx = last.getBoundingClientRect().bottom - list.getBoundingClientRect().top;
        const lines = Math.round(heightPx / parseFloat(getComputedStyle(list).lineHeight));
        const widthPx = list.closest('.strip')?.clientWidth ?? 0;
        setMost((old) => (old.widthPx === widthPx && old.lines >= lines ? old : { widthPx, lines }));
      });
      watcher.observe(list);
      signal.addEventListener('abort', () => watcher.disconnect());
    },
    [box, active],
  );
  return most.lines;
}

export function ObjectiveStrip({ session }: { session: Session }): JSX.Element {
  const { chart, camera } = session;
  const picture = session.picture.value;
  const places = objectivePlacesIn(picture, chart);
  const list = useRef<HTMLDivElement>(null);
  const lines = useLinesNeeded(list, picture.objectives.filter(({ status }) => status === 'active').length);
  const buttons = useRef(0);
  buttons.current = Math.max(buttons.current, ...places.map(({ number }) => number));
  return (
    <div class="strip" style={{ '--lines': lines }}>
      <div ref={list} role="group" aria-label="Progress" tabIndex={0}>
        <Objectives
          objectives={picture.objectives.toSorted(
            (a, b) => Number(b.status === 'active') - Number(a.status === 'active'),
          )}
          noteOn={(objective) => describeProgress(objective, picture)}
          places={places}
        />
      </div>
      <MoreBelow box={list} items="li" total={picture.objectives.length} />
      <div class="place-buttons">
        {Array.from({ length: buttons.current }, (_, index) => {
          const place = places.find(({ number }) => number === index + 1);
          return (
            <Control
              key={index}
              label={`Show objective ${index + 1}`}
              does="Brings its place on to the scope."
              refusal={place ? null : { reason: 'It is finished, or its place is no longer known.' }}
              onPress={() => place && (camera.value = takingIn(camera.value, picture.ownship, place.at))}
            >
              {index + 1}
            </Control>
          );
        })}
      </div>
    </div>
  );
}
