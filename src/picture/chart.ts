import type { Design } from '../content/model/design.js';
import type { Mission } from '../content/model/mission.js';
import { HULL_ZONE } from '../content/model/theatre.js';
import { shownAreas } from '../content/schema/area.js';
import type { Gear } from '../content/schema/gear.js';
import type { Chart } from './types.js';

/** The kinds of gear that give themselves away when they are used, and so are worth lying about. */
const TELLING: readonly Gear['kind'][] = ['weapon', 'director', 'pinger', 'jammer', 'thruster', 'radiator'];

const canMask = ({ fit }: Design): boolean =>
  fit.some(({ gear }) => gear.kind === 'disguise' && gear.bandwidth?.massRatio !== undefined);

export function buildChart(mission: Mission, ownDesign = mission.ownDesign): Chart {
  const { meta, areas, suns, theatre } = mission;
  const reachOf = (rung: string): number | undefined =>
    ownDesign.fit.flatMap(({ gear }) =>
      'serves' in gear && gear.serves === rung && 'reachNm' in gear ? (gear.reachNm ?? []) : [],
    )[0];
  return {
    id: meta.id,
    title: meta.title,
    subtitle: meta.subtitle ?? null,
    briefing: meta.briefing,
    difficulty: meta.difficulty,
    durationLimit: meta.durationLimit ?? null,
    areas: shownAreas(areas).map(({ kind, label, shape }) => ({ kind, label, shape })),
    symbols: [...theatre.domains.values()].map(({ symbol }) => symbol),
    suns,
    restK: theatre.rules.heat.restK,
    hull: ownDesign.hull.cells.map(({ x, y }, cell) => ({
      x,
      y,
      zone: ownDesign.fit.find(({ cells }) => cells.includes(cell))?.id ?? HULL_ZONE,
    })),
    ladder: theatre.ladder.map((rung) => ({
      id: rung.id,
      name: rung.name,
      key: rung.key ?? null,
      automatic: rung.automatic,
      seconds: rung.seconds,
      authority: rung.authority,
      confidence: rung.confidence,
      reach: reachOf(rung.id) ?? null,
      settles: rung.probe === 'look',
      provokes: rung.probe === 'paint',
      does: rung.does,
      risk: rung.risk ?? null,
    })),
    claimable: canMask(ownDesign)
      ? [...theatre.gear].flatMap(([id, { name, kind }]) =>
          TELLING.includes(kind) ? { id, name, kind } : [],
        )
      : [],
    probableFrom: theatre.rules.probableFrom,
    confirmedFrom: theatre.rules.confirmedFrom,
  };
}
