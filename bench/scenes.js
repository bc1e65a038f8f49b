// Generated missions of any size.
const GOLDEN = 0.618034;

/** The `index`th of any number of points spread evenly between two rings. */
export function scatter(index, innerNm, outerNm) {
  const angle = 2 * Math.PI * GOLDEN * index;
  const rangeNm = innerNm + (outerNm - innerNm) * ((index * Math.SQRT2) % 1);
  return { x: rangeNm * Math.sin(angle), y: rangeNm * Math.cos(angle) };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const missionOf = ({ meta, ...parts }) => ({
  schemaVersion: 1,
  meta: { id: 'bench', title: 'Bench', briefing: 'None.', difficulty: 1, initialRoe: 'tight', ...meta },
  ownship: {},
  contacts: [],
  speakers: { xo: { name: 'XO', role: 'Executive officer' } },
  nodes: [],
  objectives: [],
  outcomes: [{ id: 'over', rating: 'C', condition: { always: true }, title: 'Over', debrief: 'Over.' }],
  ...parts,
});

const boat = (index, fields) => ({
  id: `boat${index}`,
  name: `BOAT ${index}`,
  domain: 'surface',
  truth: { allegiance: 'neutral', type: 'trawler' },
  pos: scatter(index, 3, 30),
  course: (index * 47) % 360,
  speed: 8 + (index % 14),
  ...fields,
});

export const patrols = (count) =>
  missionOf({
    contacts: times(count, (index) =>
      boat(index, {
        behavior: {
          kind: 'patrol',
          loop: true,
          waypoints: times(3, (leg) => scatter(index + 13 * leg + 5, 3, 30)),
        },
      }),
    ),
  });

export const raid = (count) =>
  missionOf({
    contacts: [
      boat(count, { id: 'target', pos: { x: 2, y: 2 }, hp: 1e6 }),
      ...times(count, (index) =>
        boat(index, {
          truth: { allegiance: 'hostile', type: 'gunboat' },
          behavior: { kind: 'attack', targetId: 'target', firesAt: 20, reloadSeconds: 40 + index },
        }),
      ),
    ],
  });

export const waitingNodes = (count) =>
  missionOf({
    contacts: times(10, (index) => boat(index, { behavior: { kind: 'cruise' } })),
    nodes: times(count, (index) => ({
      id: `node${index}`,
      speaker: 'xo',
      text: 'Aye.',
      trigger: [
        { timeAfter: 80_000 },
        { flag: `never${index}`, is: true },
        { contactWithin: { id: `boat${index % 10}`, nm: 0.01 } },
      ][index % 3],
    })),
  });

/** Events that wait on the clock, a counter, a group and a range, among three ships of that theatre. */
export function waitingEvents(count, theatre) {
  const scene = theatre === 'space' ? fleet(3, 100) : patrols(3);
  const ids = scene.contacts.map(({ id }) => id);
  const events = times(count, (index) => ({
    id: `event${index}`,
    trigger: [
      { timeAfter: 80_000 + index },
      { flag: `never${index}`, atLeast: 1 },
      { groupDestroyed: { id: 'all' } },
      { contactWithin: { id: ids[index % ids.length], nm: 0.01 } },
    ][index % 4],
  }));
  return { ...scene, groups: { all: ids }, events };
}

const DESIGNS = ['corvette', 'raider', 'scout', 'corvette', 'cruiser', 'hauler'];

/** Ships that all heat, burn and sense, scattered within `radiusNm`. One in ten pings. */
export const fleet = (count, radiusNm) =>
  missionOf({
    meta: { theatre: 'space' },
    suns: [{ pos: { x: 0, y: radiusNm }, nm: 10 * radiusNm }],
    contacts: times(count, (index) => ({
      id: `ship${index}`,
      name: `SHIP ${index}`,
      domain: 'ship',
      design: DESIGNS[index % DESIGNS.length],
      faction: index % 2 ? 'red' : 'blue',
      truth: { allegiance: index % 2 ? 'hostile' : 'friendly', type: 'warship' },
      pos: scatter(index, 5, radiusNm),
      course: (index * 47) % 360,
      speed: 200 + (index % 400),
      pingSeconds: index % 10 === 0 ? 30 + (index % 17) : null,
      behavior: {
        kind: 'patrol',
        loop: true,
        waypoints: times(3, (leg) => scatter(index + 13 * leg + 5, 5, radiusNm)),
      },
    })),
  });

/** Two fleets under captains, in pairs of squadrons that start 60 nm apart along a front. */
export const battle = (count) =>
  missionOf({
    meta: { theatre: 'space', initialRoe: 'free' },
    ownship: { pos: { x: 0, y: -5000 } },
    contacts: times(count, (index) => {
      const side = index % 2 ? 1 : -1;
      const { x, y } = scatter(index, 0, 12);
      return {
        id: `ship${index}`,
        name: `SHIP ${index}`,
        domain: 'ship',
        design: DESIGNS[Math.floor(index / 2) % 5],
        doctrine: 'steady',
        faction: side > 0 ? 'red' : 'blue',
        truth: { allegiance: side > 0 ? 'hostile' : 'friendly', type: 'warship' },
        pos: { x: 30 * side + x, y: 40 * Math.floor(index / 20) + y },
        course: side > 0 ? 270 : 90,
        speed: 400,
      };
    }),
  });
