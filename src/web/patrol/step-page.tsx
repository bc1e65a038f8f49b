/** One step of a tour: the choice of mission, the refit, and the way to the briefing. */
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { carriedInto, makeReady, offerOf, refitFor, type Offer } from '../../campaign/offers.js';
import { budgetAfter, carryAfter } from '../../campaign/tour.js';
import type { Mission } from '../../content/model/mission.js';
import { loadSource, sourceOf, type MissionSource } from '../../content/read/source.js';
import type { Step } from '../../content/schema/campaign.js';
import type { Carry } from '../../content/schema/carry.js';
import { counted } from '../../math/format.js';
import type { Source } from '../protocol.js';
import { LazyPage } from '../shell/placeholders.js';
import { addressOfGame, addressOfTour } from '../site.js';
import { newId } from '../storage/ids.js';
import type { SavedTour } from '../storage/tour-format.js';
import { Pips } from '../ui/cards.js';
import { Markdown } from '../ui/markdown.js';
import { Fault, Frame, useWork } from './frame.js';
import { useGenerator } from './generating.js';
import { gameFor } from './occasions.js';
import { occasionOf, setReady, type OpenTour } from './progress.js';
import { Score, TourRecord } from './record.js';
import { ShipState } from './ship-state.js';

interface StepProps {
  readonly opened: OpenTour;
  readonly step: Step;
  readonly notice: string | undefined;
  readonly onOpen: (source: Source) => void;
  /** The saved tour is no longer the one that is shown. */
  readonly onChanged: (wasMine: boolean) => void;
}

type Ready = NonNullable<SavedTour['ready']>;

function missionIn(source: MissionSource): Mission {
  const { mission, diagnostics } = loadSource(source, null);
  if (!mission) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return mission;
}

const gameOf = ({ stem }: SavedTour, ready: Ready): Source => ({
  prepared: ready.source,
  seed: ready.seed,
  origin: { provenance: 'played', stem, occasion: occasionOf(ready) },
});

/** `ship` is a mission that has the carry to show. */
function StepFrame({
  opened,
  step,
  notice,
  ship,
  children,
}: StepProps & { ship: Mission | undefined; children: ComponentChildren }): JSX.Element {
  const { tour, campaign } = opened;
  const budget = budgetAfter(campaign, tour.legs) - (tour.ready?.spent ?? 0);
  const isStraight = campaign.steps.every(({ next }) =>
    next.every(({ to }) => !campaign.steps.some(({ id }) => id === to)),
  );
  return (
    <Frame
      title={campaign.title}
      subtitle={`Mission ${tour.legs.length + 1}${isStraight ? ` of ${campaign.steps.length}` : ''}${step.refit ? `. Your budget is ${budget}` : ''}.`}
      aside={<Score score={tour.summary.score} />}
    >
      {notice && <Fault text={notice} />}
      {children}
      <div class="columns">
        {tour.legs.length > 0 && <TourRecord {...opened} />}
        {ship?.carry && <ShipState mission={ship} carry={ship.carry} />}
      </div>
    </Frame>
  );
}

function OfferCard({ offer, onChoose }: { offer: Offer; onChoose: () => void }): JSX.Element {
  const { title, subtitle, difficulty } = offer.mission.meta;
  const { points = 0, reward = 0 } = offer.step.missions[offer.choice] ?? {};
  return (
    <button type="button" onClick={({ detail: clickCount }) => clickCount > 1 || onChoose()}>
      <b>{title}</b>{' '}
      <small>
        <Pips difficulty={difficulty} />
      </small>{' '}
      <span>{subtitle}</span>{' '}
      <span class="terms">
        Up to {counted(points, 'point')}.{reward > 0 && ` A win adds ${reward} to your budget.`}
      </span>
    </button>
  );
}

function Choosing(props: StepProps): JSX.Element {
  const { opened, step, onOpen, onChanged } = props;
  const { tour, campaign } = opened;
  const carry = carryAfter(campaign, tour.legs);
  const { generate, progress } = useGenerator();
  const drawn = useWork(async () => {
    const missions = new Map(
      tour.pack.missions.flatMap(([file, source]) =>
        step.missions.some((choice) => choice.file === file) ? [[file, missionIn(source)] as const] : [],
      ),
    );
    const files = { campaign, missions, generators: new Map(tour.pack.generators) };
    const offers = await Promise.all(
      step.missions.map((_, choice) => offerOf(files, tour, step, choice, generate)),
    );
    return offers.map((offer) => ({ offer, carried: carriedInto(offer, carry) }));
  });
  const [refitting, setRefitting] = useState<{ offer: Offer; carried: Mission }>();
  const [state, setState] = useState<'choosing' | 'proving' | Error | { unproved: Ready }>('choosing');

  async function depart(ready: Ready): Promise<void> {
    setState('proving');
    if (await setReady(opened, ready)) onOpen(gameOf(tour, ready));
    else onChanged(false);
  }

  async function prepare(offer: Offer, ship: Carry | undefined, spent: number): Promise<void> {
    setRefitting(undefined);
    setState('proving');
    const { mission, seed, isUnproved } = await makeReady(offer, ship, generate);
    const { choice, request } = offer;
    const departure = {
      key: newId(),
      step: step.id,
      choice,
      situation: request?.situation,
      spent: step.refit ? spent : 0,
    };
    const ready = { ...departure, title: mission.meta.title, source: sourceOf(mission), seed };
    if (isUnproved) setState({ unproved: ready });
    else await depart(ready);
  }

  const refit = refitting && refitFor(campaign, tour.legs, refitting.offer);
  if (refitting && refit)
    return (
      <LazyPage
        name="refit"
        load={() => import('../refit/refit.js')}
        show={({ RefitPage }) => (
          <RefitPage
            source={sourceOf(refitting.carried)}
            offer={refit}
            onDone={(ship, spent) => void prepare(refitting.offer, ship, spent).catch(setState)}
            onBack={() => setRefitting(undefined)}
          />
        )}
      />
    );

  function choose(chosen: { offer: Offer; carried: Mission }): void {
    if (refitFor(campaign, tour.legs, chosen.offer)) setRefitting(chosen);
    else prepare(chosen.offer, carry, 0).catch(setState);
  }

  const offers = Array.isArray(drawn) ? drawn : [];
  return (
    <StepFrame {...props} ship={offers[0]?.carried}>
      {step.text && <Markdown text={step.text} />}
      {[drawn, state].map((each) => each instanceof Error && <Fault text={each.message} />)}
      {typeof state === 'object' && 'unproved' in state && (
        <>
          <Fault text="That mission could not be proved fair for the ship as she is, so it may not be possible to win. Choose again, or take your chance." />
          <p>
            <button type="button" class="link" onClick={() => void depart(state.unproved).catch(setState)}>
              Sail on {state.unproved.title} all the same
            </button>
          </p>
        </>
      )}
      {(!drawn || state === 'proving') && progress}
      {state === 'proving' && (
        <p>
          <a href={addressOfTour(tour)}>Stop, and choose again</a>
        </p>
      )}
      {offers.length > 0 && state !== 'proving' && (
        <>
          <h2>{offers.length > 1 ? 'Choose your next mission' : 'Your next mission'}</h2>
          <ul class="missions abreast offers">
            {offers.map((each) => (
              <li key={each.offer.choice}>
                <OfferCard offer={each.offer} onChoose={() => choose(each)} />
              </li>
            ))}
          </ul>
        </>
      )}
    </StepFrame>
  );
}

/** The mission has been chosen. Until its game begins, the choice and the refit can still be taken back. */
function Chosen(props: StepProps & { ready: Ready }): JSX.Element {
  const { opened, ready, onOpen, onChanged } = props;
  const game = gameFor(opened.games, occasionOf(ready));
  const ship = useWork(() => Promise.resolve(ready.source).then(missionIn));
  const [fault, setFault] = useState<Error>();
  return (
    <StepFrame {...props} ship={ship instanceof Error ? undefined : ship}>
      {fault && <Fault text={fault.message} />}
      <p class="actions">
        {game ? (
          <a class="primary" href={addressOfGame(game)}>
            Resume {ready.title}
          </a>
        ) : (
          <>
            <button type="button" class="primary" onClick={() => onOpen(gameOf(opened.tour, ready))}>
              Read the briefing for {ready.title}
            </button>
            <button
              type="button"
              class="link"
              onClick={({ detail: clickCount }) =>
                clickCount > 1 || void setReady(opened, null).then(onChanged, setFault)
              }
            >
              Choose and refit again
            </button>
          </>
        )}
      </p>
    </StepFrame>
  );
}

export function StepPage(props: StepProps): JSX.Element {
  const { ready } = props.opened.tour;
  return ready ? <Chosen {...props} ready={ready} /> : <Choosing {...props} />;
}
