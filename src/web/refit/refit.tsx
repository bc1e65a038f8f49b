/** The refit screen. */
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { loadSource, type MissionSource } from '../../content/read/source.js';
import type { Carry } from '../../content/schema/carry.js';
import type { RefitOffer } from '../../content/schema/refit.js';
import { carryOfPlan } from '../../refit/carry.js';
import { unchanged } from '../../refit/plan.js';
import { openYard } from '../../refit/yard.js';
import { BriefingButton } from '../ui/briefing-button.js';
import { Catalog } from './catalog.js';
import { Figures, KeyFigures } from './figures.js';
import { formatFigure } from './gear-words.js';
import { HullPlan } from './hull-plan.js';
import { countNeeds, Stores } from './stores.js';
import { openWorkshop, refuse, type Tab, type Workshop } from './workshop.js';
import './refit.css';
import './hull-plan.css';
import './lists.css';

interface Props {
  /** The mission whose ship is refitted, with the carry that she comes in with, if any. */
  readonly source: MissionSource;
  readonly offer: RefitOffer;
  /** `spent` is below zero if more was sold than bought. */
  readonly onDone: (carry: Carry, spent: number) => void;
  readonly onBack: () => void;
}

function Status({ workshop: { notice, faults, hasGrid } }: { workshop: Workshop }): JSX.Element {
  const shown = notice.value?.isRefusal ? notice.value.text : faults.value.join(' ');
  const hint = hasGrid
    ? 'Choose a part of the ship to replace it, or add a tool. Tools can be dragged.'
    : 'Nothing is paid for until you are done.';
  return (
    <p class={shown ? 'refit-status hostile' : 'refit-status'} role="status">
      {shown || (notice.value?.text ?? hint)}
    </p>
  );
}

function HeatSwitch({ workshop: { yard, showsHeat, notice } }: { workshop: Workshop }): JSX.Element | null {
  function toggle(): void {
    showsHeat.value = !showsHeat.value;
    const text = 'This is her heat at the end of a cold run. Keep delicate gear away from the red cells.';
    notice.value = showsHeat.value ? { text, isRefusal: false } : null;
  }
  return (
    yard.mission.ownDesign.thermal && (
      <button type="button" class="control heat-switch" aria-pressed={showsHeat.value} onClick={toggle}>
        Heat map
      </button>
    )
  );
}

function Purse({ workshop, onDone }: { workshop: Workshop } & Pick<Props, 'onDone'>): JSX.Element {
  const { yard, plan, earlier, spent, faults, change, undo } = workshop;
  const left = yard.offer.budget - spent.value;
  const isUnchanged = JSON.stringify(plan.value) === JSON.stringify(unchanged(yard));
  function finish({ detail }: MouseEvent): void {
    if (faults.value.length > 0) refuse(workshop, `She cannot sail. ${faults.value.join(' ')}`);
    else if (detail <= 1) onDone(carryOfPlan(yard, plan.value), spent.value);
  }
  return (
    <div class="purse">
      <p class={left < 0 ? 'hostile' : ''}>
        <b>{formatFigure(Math.abs(left))}</b> {left < 0 ? 'over' : 'left'}{' '}
        <small>of {formatFigure(yard.offer.budget)}</small>
        <progress
          aria-label="Budget left"
          max={Math.max(1, left, yard.offer.budget)}
          value={Math.max(0, left)}
        />
      </p>
      <button type="button" class="control" aria-disabled={earlier.value.length === 0} onClick={undo}>
        Undo
      </button>
      <button
        type="button"
        class="control"
        aria-disabled={isUnchanged}
        onClick={() => change(unchanged(yard), 'She is as she came in.')}
      >
        Reset
      </button>
      <button type="button" class="primary" aria-disabled={faults.value.length > 0} onClick={finish}>
        Done
      </button>
    </div>
  );
}

function Tabs({ workshop }: { workshop: Workshop }): JSX.Element {
  const { tab, hasGrid } = workshop;
  const badges = { gear: 0, stores: countNeeds(workshop), figures: workshop.cautions.value.length };
  const names: [Tab, string][] = [
    ['gear', 'Gear'],
    ['stores', 'Stores'],
    ['figures', 'Figures'],
  ];
  return (
    <nav class="refit-tabs" aria-label="Parts of the refit">
      {names.slice(hasGrid ? 0 : 1).map(([name, label]) => (
        <button
          key={name}
          type="button"
          data-tab={name}
          aria-current={tab.value === name}
          onClick={() => (tab.value = name)}
        >
          {label}{' '}
          {badges[name] > 0 && (
            <b class="unknown">
              {badges[name]}
              <span class="unseen"> to see to</span>
            </b>
          )}
        </button>
      ))}
    </nav>
  );
}

function Refit({
  workshop,
  onDone,
  onBack,
}: { workshop: Workshop } & Omit<Props, 'source' | 'offer'>): JSX.Element {
  const { yard, tab, hasGrid, trials, undo } = workshop;
  const { meta, ownship, theatre } = yard.mission;
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (
        (event.ctrlKey || event.metaKey) &&
        event.key === 'z' &&
        !(event.target instanceof HTMLInputElement)
      )
        undo();
    }
    scrollTo(0, 0);
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      trials.stop();
    };
  }, [workshop]);
  return (
    <main class="refit" data-tab={tab.value} data-grid={hasGrid}>
      <header>
        <h1>Refit {ownship.name ?? theatre.ownship.name}</h1>
        <button type="button" class="link" onClick={onBack}>
          Back
        </button>
        <BriefingButton title={meta.title} text={meta.briefing} />
      </header>
      <section class="slip" aria-label="The ship">
        <HullPlan workshop={workshop} />
        {hasGrid && <HeatSwitch workshop={workshop} />}
        <KeyFigures workshop={workshop} />
        <Status workshop={workshop} />
        {hasGrid && (
          <small id="refit-keys">
            Keys on the grid: <kbd>arrows</kbd> select, <kbd>Enter</kbd> lifts and drops, <kbd>R</kbd> turns,{' '}
            <kbd>Delete</kbd> sells.
          </small>
        )}
      </section>
      <Tabs workshop={workshop} />
      <section class="counter" aria-label="For sale">
        <h2 class="unseen">For sale</h2>
        {hasGrid && tab.value !== 'stores' ? <Catalog workshop={workshop} /> : <Stores workshop={workshop} />}
      </section>
      <Figures workshop={workshop} />
      <Purse workshop={workshop} onDone={onDone} />
    </main>
  );
}

export function RefitPage({ source, offer, ...props }: Props): JSX.Element {
  // A caller may build these afresh each time that it is drawn.
  const opened = useMemo(() => {
    const { mission, diagnostics } = loadSource(source, null);
    return mission
      ? openWorkshop(source, openYard(mission, offer))
      : diagnostics.map(({ message }) => message).join('\n');
  }, [source.mission, source.theatre, JSON.stringify([source.carry, offer])]);
  if (typeof opened !== 'string') return <Refit workshop={opened} {...props} />;
  return (
    <main class="page">
      <h1>This ship cannot be refitted</h1>
      <p class="fault" role="alert">
        {opened}
      </p>
      <button type="button" class="link" onClick={props.onBack}>
        Back
      </button>
    </main>
  );
}
