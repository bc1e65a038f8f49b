/** All that is known of one track: the selected one, or else the one under the pointer. */
import {
  formatBearing,
  formatClock,
  formatNm,
  formatPercent,
  formatTrack,
  formatWait,
} from '../../../math/format.js';
import type { Chart, Picture, TrackView } from '../../../picture/types.js';
import { describeBreak, describeEvidence } from '../../../picture/words.js';
import { trackToRead } from '../orders/selection.js';
import { AimDiagram } from '../orders/aiming.js';
import { describeImpact, inboundAs, type Impact } from './inbound.js';
import { describeTasking } from '../orders/tasking.js';
import { describeEmitters } from './bearings.js';
import { arrowOf, describeClimb } from './height.js';
import { overviewOf } from './overview.js';
import type { Session } from '../session.js';
import { describeClass, sideOf, TrackSymbol } from '../../scope/symbols.js';
import type { JSX } from 'preact';

const [APPROACH, IMPACT, HEARD, TOLD] = ['Closest approach', 'Impact', 'Heard', 'Orders'];

function figuresOf(track: TrackView, impact: Impact | null | undefined, climb?: number): [string, string][] {
  const bearing: [string, string] = ['Brg', `${formatBearing(track.bearing)}°`];
  if (track.range === null) return [bearing, ['Range', 'unknown'], ['Age', formatWait(track.age)]];
  const closureKt = Math.round(track.closure);
  const isClosing = track.closestIn > 0 && closureKt > 0;
  const height: [string, string] = [
    track.altitude > 0 ? 'Alt' : 'Depth',
    `${Math.round(Math.abs(track.altitude))} ft${arrowOf(climb)}`,
  ];
  const extent: [string, string] = track.size ? ['Return', track.size] : ['Track', formatPercent(track.info)];
  return [
    bearing,
    ['Range', formatNm(track.range)],
    [closureKt < 0 ? 'Opening' : 'Closing', `${Math.abs(closureKt)} kt`],
    ['Crs', `${formatBearing(track.course)}°`],
    ['Speed', `${Math.round(track.speed)} kt`],
    track.altitude !== 0 ? height : extent,
    impact
      ? [IMPACT, describeImpact(impact)]
      : [
          APPROACH,
          isClosing ? `${formatNm(track.closestRange)} in ${formatClock(track.closestIn)}` : 'not closing',
        ],
  ];
}

/** What was heard from a track, unless its gear is shown elsewhere in the readout, or what a consort has been told. */
function notesOn(track: TrackView, picture: Picture): [string, string][] {
  const consort = picture.consorts.find((each) => each.track === track.number);
  const isGearShown = track.number !== picture.selected || picture.rail.hull !== null;
  const emitters = track.status === 'held' && isGearShown ? [] : describeEmitters(track);
  if (consort) return [[TOLD, describeTasking(consort, picture)]];
  return emitters.length > 0 ? [[HEARD, emitters.join(', ')]] : [];
}

const remarksOn = (track: TrackView): string[] =>
  [
    track.status === 'destroyed' && 'destroyed',
    track.status === 'stale' && `lost ${formatClock(track.age)} ago`,
    track.hits > 0 && `hit ${track.hits === 1 ? 'once' : `${track.hits} times`}`,
    track.aggressor && 'hostile act',
    track.brokenBy !== null && `lied; given away by ${describeBreak(track.brokenBy)}`,
    track.consort && 'consort',
    track.paint !== null && (track.paint.kind === 'track' ? 'fire control on us' : 'pinging'),
    track.lock !== null && `lock ${formatPercent(track.lock)}`,
    track.released && 'cleared to engage',
    track.engaging && 'engaging',
    track.ignored && 'ignored',
  ].filter((remark) => remark !== false);

function Confidence({ track, chart }: { track: TrackView; chart: Chart }): JSX.Element {
  return (
    <div class={`confidence ${sideOf(track.displayedClass)}`}>
      <b>{describeClass(track.displayedClass)}</b>
      <span>
        {track.displayedClass === 'declared-hostile' && `reads ${track.allegiance ?? 'unknown'} `}
        {track.seenThrough ? 'settled' : `${track.confidence}%`}
      </span>
      <div class="bar" aria-hidden="true">
        <div style={{ width: `${track.confidence}%` }} />
        {[chart.probableFrom, chart.confirmedFrom].map((mark) => (
          <i key={mark} style={{ left: `${mark}%` }} />
        ))}
      </div>
    </div>
  );
}

const Overview = ({ picture }: { picture: Picture }): JSX.Element => (
  <>
    <h2>No track selected</h2>
    <dl class="overview">
      {overviewOf(picture).map(({ name, text, tone }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class={tone}>{text}</dd>
        </div>
      ))}
    </dl>
    <p class="hint">Select a track, on the scope or in the list, to read it and give orders on it.</p>
  </>
);

export function Readout({ session }: { session: Session }): JSX.Element {
  const picture = session.picture.value;
  const track = trackToRead(picture, session.hovered.value);
  const climb = track && session.climbs.get(track.number);
  return (
    <section class="panel readout" aria-label="Track readout" tabIndex={0}>
      {!track && <Overview picture={picture} />}
      {track && (
        <>
          {track.number === picture.selected && <AimDiagram session={session} />}
          <h2 class={sideOf(track.displayedClass)}>
            <TrackSymbol of={track} />
            {formatTrack(track.number)} <span>{track.name}</span>
          </h2>
          <p class="kind">
            {[
              track.type ??
                track.background ??
                (track.range === null ? 'bearing only' : `${track.domain}, type unknown`),
              ...(track.altitude && track.size ? [`${track.size} return`] : []),
              ...(climb ? [describeClimb(track, climb)] : []),
              ...remarksOn(track),
            ].join(' · ')}
          </p>
          <Confidence track={track} chart={session.chart} />
          <dl class="figures">
            {[
              ...figuresOf(track, inboundAs(picture, track.number)?.impact, climb),
              ...notesOn(track, picture),
            ].map(([name, value]) => (
              <div key={name} class={[APPROACH, IMPACT, HEARD, TOLD].includes(name) ? 'wide' : ''}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <ul class="evidence" aria-label="Evidence">
            {track.underway.map(({ name, secondsLeft, seconds }) => (
              <li key={`underway ${name}`} class="underway">
                <b>{name}</b>
                <progress aria-label={name} max={seconds} value={seconds - secondsLeft} />
                <small>{formatWait(secondsLeft)}</small>
              </li>
            ))}
            {track.reveals.length > 0 && (
              <li>
                <b>Revealed</b>
                <span>{[...new Set(track.reveals.map(({ name }) => name))].join(', ')}</span>
              </li>
            )}
            {track.evidence.map((evidence) => (
              <li key={evidence.source}>
                <b>{evidence.source}</b>
                <span>{describeEvidence(evidence)}</span>
                {evidence.authority > 0 && (
                  <small
                    title={`Authority ${evidence.authority}. Where reports disagree, the highest is believed.`}
                  >
                    A{evidence.authority}
                  </small>
                )}
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
