// A file as people save or type it plays exactly as a clean one does.
import { expect, test } from 'vitest';
import { createGame, loadMission } from '../../src/index.js';
import { contact, node, scene } from '../support/scene.js';
import { errorsIn } from './support.js';

const mission = scene({
  ownship: { speed: 12, magazines: { sm2: 4, gun: 90 }, integrity: { spy: 0, engineering: 0, hull: 150 } },
  contacts: [
    contact('other'),
    contact('señuelo', { speed: 18, pos: { x: -3.5, y: 10 }, behavior: { kind: 'cruise' } }),
  ],
  nodes: [
    node('sighted', {
      trigger: { contactDetected: 'señuelo', flag: 'watch', is: 'mañana' },
      effects: [
        { setFlag: { key: 'report', value: { bearing: 340, range: 10 } } },
        { setRoe: { level: 'free' } },
      ],
    }),
  ],
  deals: [
    {
      id: 'only',
      contacts: { other: { hp: 5, name: 'TERN' }, señuelo: { hp: 9 } },
      flags: { watch: 'mañana', fog: true },
    },
  ],
});
const clean = JSON.stringify(mission, null, 2);

const isObject = (value) => value?.constructor === Object;
const reshaped = (change) =>
  JSON.stringify(mission, (key, value) => (isObject(value) ? change(value, key) : value));
const decomposedOnce = (word) => clean.replace(word, word.normalize('NFD'));

function play(text) {
  expect(errorsIn(text)).toEqual([]);
  const game = createGame(loadMission(text).mission);
  game.step(100);
  return game.result();
}

test.each([
  ['a BOM', `\uFEFF${clean}`],
  ['Windows line ends', clean.replaceAll('\n', '\r\n')],
  ['comments', `// Draft two\n${clean.replace('"meta"', '/* heading */ "meta"')}`],
  ['trailing commas', clean.replace(/([^[{\s])(\n\s*[\]}])/g, '$1,$2')],
  [
    'keys in capitals',
    clean.replace(/"(meta|speed|sm2|spy|contactDetected|setRoe|kind)":/g, (key) => key.toUpperCase()),
  ],
  ['keywords in capitals', clean.replace(/"(tight|free|surface|cruise|mil)"/g, (word) => word.toUpperCase())],
  ['stray spaces in keys and keywords', clean.replace('"kind": "cruise"', '"kind ": " cruise"')],
  ['numbers in quotes', clean.replace(/("(speed|x|sm2|schemaVersion)": )(-?[\d.]+)/g, '$1"$3"')],
  ['a typeset minus sign', clean.replace('-3.5', '"−3.5"')],
  ['true in quotes', clean.replace('"emitting": true', '"emitting": "True"')],
  ['keys in reverse order', reshaped((value) => Object.fromEntries(Object.entries(value).reverse()))],
  ['an id whose accent is a character of its own', decomposedOnce('señuelo')],
  ['a flag value whose accent is a character of its own', decomposedOnce('mañana')],
  [
    'notes in every object',
    reshaped((value, key) => (['flags', 'value'].includes(key) ? value : { Notes: ['Why.'], ...value })),
  ],
])('%s', (_, text) => {
  expect(text).not.toBe(clean);
  expect(play(text)).toEqual({ ...play(clean), nodes: ['sighted'] });
});
