/** What the fit does, beside what she did when she came in, or what she would do with the product under the pointer. */
import type { JSX } from 'preact';
import { formatClock, formatList, formatPercent } from '../../math/format.js';
import { billOf } from '../../refit/bill.js';
import { unchanged } from '../../refit/plan.js';
import type { DisguiseTrial, Trial } from '../../refit/trial.js';
import { describeLimit, LIMITS } from '../console/ship/disguise-limits.js';
import { Arcs } from './arcs.js';
import { formatPrice } from './gear-words.js';
import { MEASURES, type Measure } from './measures.js';
import type { Workshop } from './workshop.js';

/** The trials that are compared. Without a preview's, they are the ship as she came in and as she is planned. */
function compared({ yard, preview, trial, trialOf }: Workshop): {
  from: Trial | undefined;
  to: Trial | undefined;
  name?: string;
} {
  const previewed = preview.value && trialOf(preview.value.plan);
  return previewed && preview.value
    ? { from: trial.value, to: previewed, name: preview.value.name }
    : { from: trialOf(unchanged(yard)), to: trial.value };
}

function Figure({
  measure,
  label,
  from,
  to,
}: {
  measure: Measure;
  label: string;
  from: Trial | undefined;
  to: Trial;
}): JSX.Element | null {
  const { read, format, isLessBetter = false } = measure;
  const [before, now] = [from && read(from), read(to)];
  if (now === undefined) return null;
  const isChanged = before !== undefined && format(before) !== format(now);
  const isBetter = isChanged && now < before === isLessBetter;
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {isChanged && <small>{format(before).replace(/ (nm|kt(\/s)?)$/, '')} → </small>}
        <b class={isChanged ? (isBetter ? 'neutral' : 'hostile') : ''}>{format(now)}</b>
        {isChanged && <span class="unseen">{isBetter ? ', better' : ', worse'}</span>}
      </dd>
    </div>
  );
}

export function KeyFigures({ workshop }: { workshop: Workshop }): JSX.Element {
  const { from, to } = compared(workshop);
  return (
    <dl class="key-figures">
      {MEASURES.map(
        (measure) =>
          to &&
          measure.short && (
            <Figure key={measure.label} measure={measure} label={measure.short} from={from} to={to} />
          ),
      )}
    </dl>
  );
}

function describeDisguise({ isChunk, broken, mostThrottle, seconds }: DisguiseTrial): string {
  if (broken.length > 0)
    return `would not hold: ${formatList(
      broken.map((limit) => `${LIMITS[limit.name].toLowerCase()} ${describeLimit(limit)[1]}`),
      'and',
    )}`;
  if (seconds === 0) return 'would not hold: its gear is too hot';
  const lasts = seconds === null ? 'holds' : `holds for ${formatClock(seconds)}`;
  if (isChunk) return `${lasts}, coasting cold in a belt`;
  return mostThrottle < 1 ? `${lasts}, up to ${formatPercent(mostThrottle)} thrust` : lasts;
}

function Disguises({ trial: { plant, disguises } }: { trial: Trial }): JSX.Element | null {
  if (!plant) return null;
  return (
    <section>
      <h3>Can pass for</h3>
      {disguises.length === 0 && <small>Nothing: she has no disguise gear.</small>}
      <ul class="disguises">
        {disguises.map((disguise) => (
          <li key={disguise.name}>
            <b>{disguise.name.toLowerCase()}</b>{' '}
            <small class={disguise.broken.length > 0 || disguise.seconds === 0 ? 'hostile' : ''}>
              {describeDisguise(disguise)}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Bill({ workshop: { yard, plan } }: { workshop: Workshop }): JSX.Element | null {
  const lines = billOf(yard, plan.value);
  return lines.length === 0 ? null : (
    <section>
      <h3>The bill</h3>
      <dl class="bill">
        {lines.map(({ what, price }, index) => (
          <div key={index}>
            <dt>{what}</dt>
            <dd>{formatPrice(price)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Figures({ workshop }: { workshop: Workshop }): JSX.Element {
  const { plan, cautions, trials, trialOf } = workshop;
  const { from, to, name } = compared(workshop);
  const coldRun = to?.plant?.coldRun;
  return (
    <section
      class="trial"
      aria-label="What she can do"
      tabIndex={0}
      aria-busy={!trials.hasFailed.value && !trialOf(plan.value)}
    >
      <ul class="cautions">
        {cautions.value.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <div>
        <h2>{name === undefined ? 'What she can do' : `With ${name}`}</h2>
        {trials.hasFailed.value && (
          <p class="fault">Her figures could not be worked out. Reload the page to try again.</p>
        )}
        {!to && !trials.hasFailed.value && <small>Running her trials…</small>}
        <dl>
          {MEASURES.map(
            (measure) =>
              to && (
                <Figure key={measure.label} measure={measure} label={measure.label} from={from} to={to} />
              ),
          )}
        </dl>
        {coldRun && <small>Running cold, {coldRun.item} overheats first.</small>}
      </div>
      <div>
        <Arcs workshop={workshop} />
        {to && <Disguises trial={to} />}
        <Bill workshop={workshop} />
      </div>
    </section>
  );
}
