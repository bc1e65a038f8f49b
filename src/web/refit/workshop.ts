/** The state of the refit screen, and the few ways in which it changes. */
import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Design } from '../../content/model/design.js';
import type { MissionSource } from '../../content/read/source.js';
import type { Carry } from '../../content/schema/carry.js';
import type { Point } from '../../math/geometry.js';
import { costOf } from '../../refit/bill.js';
import { carryOfPlan } from '../../refit/carry.js';
import { cautionsOf, faultsOf } from '../../refit/faults.js';
import { layOut, type Edit } from '../../refit/placing.js';
import { unchanged, type Plan, type PlannedItem } from '../../refit/plan.js';
import { jobsOf } from '../../refit/repairs.js';
import type { Trial } from '../../refit/trial.js';
import type { Yard } from '../../refit/yard.js';
import { readDraft, subjectOf, writeDraft } from './draft.js';
import type { Group } from './gear-words.js';
import { startTrials, type Trials } from './trials.js';

export type Tab = 'gear' | 'stores' | 'figures';

/** A tool that has been picked up. It stays in its old place until it is put down. */
export interface Held {
  readonly item: PlannedItem;
  readonly corner: Point;
  readonly rotation: number;
}

export interface Workshop {
  readonly yard: Yard;
  /** Whether the yard sells anything that goes in the hull grid. */
  readonly hasGrid: boolean;
  readonly plan: ReadonlySignal<Plan>;
  readonly earlier: ReadonlySignal<readonly Plan[]>;
  readonly design: ReadonlySignal<Design>;
  readonly spent: ReadonlySignal<number>;
  readonly faults: ReadonlySignal<readonly string[]>;
  /** The selected cell of the hull. */
  readonly cursor: Signal<Point | null>;
  readonly held: Signal<Held | null>;
  readonly showsHeat: Signal<boolean>;
  readonly tab: Signal<Tab>;
  /** The group of tools that the catalog shows. */
  readonly group: Signal<Group | null>;
  readonly notice: Signal<{ readonly text: string; readonly isRefusal: boolean } | null>;
  /** What the plan would become if the product under the pointer were chosen. */
  readonly preview: Signal<{ readonly name: string; readonly plan: Plan } | null>;
  /** The ship as each listed product would leave her. These are tried ahead, so that a choice has its figures at once. */
  readonly listed: Signal<readonly Carry[]>;
  readonly trials: Trials;
  readonly trialOf: (plan: Plan) => Trial | undefined;
  /** Of the plan, or of the last one that was tried while this one's trial is running. */
  readonly trial: ReadonlySignal<Trial | undefined>;
  readonly cautions: ReadonlySignal<readonly string[]>;
  readonly change: (plan: Plan, text?: string) => void;
  readonly undo: () => void;
}

export function openWorkshop(source: MissionSource, yard: Yard): Workshop {
  const subject = subjectOf(yard);
  const plan = signal(readDraft(subject) ?? unchanged(yard));
  const earlier = signal<readonly Plan[]>([]);
  const [held, notice, preview]: [Workshop['held'], Workshop['notice'], Workshop['preview']] = [
    signal(null),
    signal(null),
    signal(null),
  ];
  const listed = signal<readonly Carry[]>([]);
  const shown = computed(() =>
    [plan.value, unchanged(yard), preview.value?.plan ?? []].flat().map((each) => carryOfPlan(yard, each)),
  );
  const trials = startTrials(
    source,
    computed(() => [...shown.value, ...listed.value]),
  );
  const trialOf = (tried: Plan): Trial | undefined => trials.of(carryOfPlan(yard, tried));
  const hasGrid = yard.catalog.some(({ gear }) => gear.shape);
  let lastTrial: Trial | undefined;
  const trial = computed(() => (lastTrial = trialOf(plan.value) ?? lastTrial));

  function become(next: Plan, history: readonly Plan[], text: string | undefined): void {
    batch(() => {
      [plan.value, earlier.value, held.value, preview.value] = [next, history, null, null];
      notice.value = text === undefined ? null : { text, isRefusal: false };
    });
    writeDraft(subject, next);
  }

  return {
    ...{ yard, hasGrid, plan, earlier, held, notice, preview, listed, trials, trialOf },
    design: computed(() => layOut(yard, plan.value).design),
    spent: computed(() => costOf(yard, plan.value)),
    faults: computed(() => faultsOf(yard, plan.value)),
    cursor: signal(null),
    tab: signal(hasGrid && jobsOf(yard, plan.value).length === 0 ? 'gear' : 'stores'),
    group: signal(null),
    showsHeat: signal(false),
    trial,
    cautions: computed(() => (trial.value ? cautionsOf(yard, plan.value, trial.value) : [])),
    change(next, text) {
      const isSame = JSON.stringify(next) === JSON.stringify(plan.value);
      become(next, isSame ? earlier.value : [...earlier.value, plan.value], text);
    },
    undo() {
      const last = earlier.value.at(-1);
      if (last) become(last, earlier.value.slice(0, -1), 'The last change has been undone.');
    },
  };
}

export function refuse({ notice }: Workshop, text: string): void {
  notice.value = { text, isRefusal: true };
}

/** Makes the edit and selects its item, or else says why it cannot be made. */
export function apply(workshop: Workshop, edit: Edit, text: string): void {
  if ('refusal' in edit) return refuse(workshop, edit.refusal);
  batch(() => {
    workshop.change(edit.plan, text);
    const [cell] = workshop.design.value.fit.find(({ id }) => id === edit.id)?.points ?? [];
    if (cell) workshop.cursor.value = cell;
  });
}
