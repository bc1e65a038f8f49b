const WITNESS = 'careful-the-witness.script.json';
const COLD_IRON = 'careful-cold-iron.script.json';

/** Has every order that names a mount use this one. */
const withMount = (script, weapon) =>
  script.map((entry) => (entry.payload.weapon ? { ...entry, payload: { ...entry.payload, weapon } } : entry));

/** Stays beside the transport and waits for gun range, which is no answer to missiles. */
const escortClosely = ({ script }) =>
  script.flatMap((entry) => {
    const { intent, when, payload } = entry;
    if (intent === 'order:setSpeed') return [];
    if (intent === 'order:setCourse')
      return { ...entry, intent: 'order:shadow', payload: { id: 'ferry', nm: 4 } };
    if (intent !== 'order:keepInArc') return entry;
    return { ...entry, when: { all: [when, { contactWithin: { id: payload.id, nm: 24 } }] } };
  });

export const cases = [
  { tool: 'generated fits and sellers', pin: WITNESS, change: escortClosely },
  {
    tool: 'the cruiser',
    pin: WITNESS,
    change: ({ file, script }) => {
      file.ownship.design = 'corvette';
      return withMount(script, 'portMount');
    },
  },
  {
    tool: 'flak',
    pin: COLD_IRON,
    change: ({ file, script }) => {
      file.ownship.fit = { portMount3: null, starboardMount3: null };
      return withMount(script, 'portMount2');
    },
  },
  {
    tool: 'the station',
    pin: COLD_IRON,
    change: ({ script }) => script.filter(({ payload }) => payload.id !== 'yard'),
  },
];
