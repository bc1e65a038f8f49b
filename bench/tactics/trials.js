// Each trial is one question, the variants that answer it, and how one run of a variant is scored.
import { duel, enemy, vary } from './duel.js';

const COLD = ['radiator', 'beacon'];
const SUNS = [{ pos: { x: 0, y: 300 }, nm: 4000 }];
const seen = (level) => ({ seenBy: { id: 'enemy', level } });
const ships = ({ tracks }) => tracks.filter(({ munition, background }) => !munition && !background);
const count = (events, ...types) => events.filter(({ type }) => types.includes(type)).length;

function crossBelt(seed, { blends, speed = 500, picket = 'sentry', seconds = 270 }) {
  const runNm = (speed * seconds) / 3600;
  const belt = { id: 'belt', kind: 'belt', points: [-runNm, runNm].map((x) => ({ x, y: 0 })), widthNm: 16 };
  const { outcome } = duel(
    seed,
    {
      seconds,
      suns: SUNS,
      areas: [{ ...belt, chunks: { of: 'rock', count: Math.ceil(runNm) + 10, course: 90 } }],
      ownship: { design: 'infiltrator', pos: { x: -runNm / 2, y: 0 }, course: 90, speed, off: COLD },
      contacts: [enemy('corvette', picket, { x: 0, y: vary(seed, 0, 12, 28) }, { spawnAt: 5 })],
      endings: { caught: seen('tracked') },
    },
    ({ time }, give) => time === 0 && blends && give('blend', { background: 'rock' }),
  );
  return { 'slips past': outcome === 'over' };
}

function approach(seed, { masks, picket }) {
  const pos = { x: 160, y: vary(seed, 0, -20, 20) };
  const { picture } = duel(
    seed,
    {
      seconds: 1000,
      suns: SUNS,
      ownship: { design: 'infiltrator', course: 90, speed: 600 },
      contacts: [enemy('corvette', picket, pos, { spawnAt: 5 })],
      endings: { known: seen('hostile') },
    },
    ({ time }, give) => time === 0 && masks && give('masquerade', { design: 'hauler' }),
  );
  return { 'nm off when known': ships(picture)[0]?.range ?? Math.hypot(pos.x - picture.ownship.x, pos.y) };
}

function underFire(seed, { decoys, seconds, theatre }) {
  const isSea = theatre === 'sea';
  const pos = { x: isSea ? vary(seed, 0, 6, 10) : vary(seed, 0, 28, 38), y: vary(seed, 1, -5, 5) };
  const boat = {
    design: undefined,
    domain: 'surface',
    behavior: { kind: 'attack', targetId: 'ownship', firesAt: 20 },
  };
  const answered = new Set();
  let [hits, missiles] = [0, 0];
  duel(
    seed,
    {
      seconds,
      theatre,
      ownship: isSea ? {} : { design: 'cruiser', course: 0, speed: 200, off: ['weapon'] },
      contacts: [
        isSea
          ? enemy('gunboat', undefined, pos, boat)
          : enemy('corvette', 'steady', pos, { off: ['thruster'] }),
      ],
    },
    ({ tracks }, give, events) => {
      missiles += count(events, 'inbound');
      hits += Number(count(events, 'damaged', 'shield-held', 'shield-down') > 0);
      const threat = tracks.find(
        ({ number, munition, status, closestIn }) =>
          munition && status === 'held' && closestIn < 20 && !answered.has(number),
      );
      if (decoys && threat && give('deploy')) answered.add(threat.number);
    },
  );
  return { 'missiles seen': missiles, hits };
}

function closeRadar(seed, { jams }) {
  const { picture } = duel(
    seed,
    {
      seconds: 480,
      ownship: {
        design: 'corvette',
        pos: { x: -85, y: vary(seed, 0, -8, 8) },
        course: 90,
        speed: 660,
        off: COLD,
      },
      contacts: [
        enemy('station', undefined, { x: 0, y: 0 }, { pingSeconds: vary(seed, 1, 15, 25), off: ['imager'] }),
      ],
      endings: { found: seen('tracked') },
    },
    ({ time }, give) => time === 0 && jams && give('jam', { bearing: 90 }),
  );
  return { 'nm off when found': Math.hypot(picture.ownship.x, picture.ownship.y) };
}

function lieQuiet(seed, { jams }) {
  const { outcome } = duel(
    seed,
    {
      seconds: 480,
      ownship: { design: 'corvette', speed: 0, off: COLD },
      contacts: [
        enemy('corvette', 'steady', { x: vary(seed, 0, 65, 85), y: vary(seed, 1, -15, 15) }, { course: 0 }),
      ],
      endings: { attacked: { flag: 'sys.hostileAct.enemy', is: true } },
    },
    ({ time }, give) => time === 0 && jams && give('jam', { bearing: 90 }),
  );
  return { 'fired on': outcome === 'attacked' };
}

/** The pilot passes for a hauler until the ward is in gun range, or she has been fired on. */
function guardAgainstLiar(seed, { picket }) {
  let [isFighting, isHeard] = [false, false];
  const ward = { id: 'ward', name: 'WARD', hp: 150, faction: 'red' };
  const { outcome } = duel(
    seed,
    {
      seconds: 1200,
      suns: SUNS,
      ownship: { design: 'qship', course: 90, speed: 500 },
      contacts: [
        enemy('hauler', undefined, { x: 100, y: 0 }, ward),
        enemy(
          'corvette',
          picket,
          { x: vary(seed, 1, 104, 114), y: vary(seed, 0, -8, 8) },
          { spawnAt: 5, faction: 'red' },
        ),
      ],
      endings: { sunk: { contactDestroyed: 'ward' } },
    },
    (picture, give) => {
      if (picture.time === 0) give('masquerade', { design: 'hauler' });
      const tracks = ships(picture);
      const target = tracks.find(({ x, y }) => x === 100 && y === 0);
      isHeard ||= !isFighting && tracks.some(({ paint }) => paint);
      isFighting ||= tracks.some(({ aggressor }) => aggressor) || target?.range < 12;
      if (!isFighting || !target || target.engaging) return;
      const { number: track } = target;
      give('declare', { track });
      give('setThrottle', { throttle: 1 });
      give('keepInArc', { track });
      give('engage', { track, untilDestroyed: true });
    },
  );
  return { 'ward survives': outcome !== 'sunk', 'guard is heard first': isHeard };
}

export const TRIALS = [
  {
    name: 'Coast through a sunlit belt, past a picket',
    play: crossBelt,
    variants: {
      'Cold, at 500 kt for 270 s, past a `sentry`': {},
      Blended: { blends: true },
      'Blended, for 420 s': { blends: true, seconds: 420 },
      'Blended, past a `wary` captain': { blends: true, picket: 'wary' },
      'Blended and drifting at 140 kt, past a `wary` captain': { blends: true, speed: 140, picket: 'wary' },
    },
  },
  {
    name: 'Close a picket from 160 nm',
    play: approach,
    variants: {
      'Honest, to a `sentry`': { picket: 'sentry' },
      'As a hauler': { masks: true, picket: 'sentry' },
      'As a hauler, to a `wary` captain': { masks: true, picket: 'wary' },
    },
  },
  {
    name: 'Take missiles, with point defence off',
    play: underFire,
    variants: {
      'For 150 s': { seconds: 150 },
      'For 150 s, with four decoys': { seconds: 150, decoys: true },
      'For 360 s': { seconds: 360 },
      'For 360 s, with four decoys': { seconds: 360, decoys: true },
    },
  },
  {
    name: 'Take missiles at sea, behind CIWS',
    play: underFire,
    variants: {
      'For 170 s': { theatre: 'sea', seconds: 170 },
      'For 170 s, with four decoys': { theatre: 'sea', seconds: 170, decoys: true },
    },
  },
  { name: 'Close a radar, cold', play: closeRadar, variants: { Quiet: {}, Jamming: { jams: true } } },
  { name: 'Lie cold, 75 nm from a patrol', play: lieQuiet, variants: { Quiet: {}, Jamming: { jams: true } } },
  {
    name: 'Guard a hauler against a Q-ship',
    play: guardAgainstLiar,
    variants: { 'Trusting (`sentry`)': { picket: 'sentry' }, 'Doubting (`wary`)': { picket: 'wary' } },
  },
];
