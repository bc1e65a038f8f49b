import { loadMission } from '../../src/index.js';
import { contact, node, scene } from '../support/scene.js';

/** With one value on each line, as an editor's formatter leaves it. */
export const textOf = (fields) => JSON.stringify(scene(fields), null, 1);

/** Each diagnostic gains `at`: the text from its position to the end of that line. */
export function diagnose(source, options) {
  const text = typeof source === 'string' ? source : textOf(source);
  const lines = text.split(/\r\n|\r|\n/);
  return loadMission(text, options).diagnostics.map((found) => ({
    ...found,
    at: lines[found.line - 1].slice(found.column - 1).replace(/,$/, ''),
  }));
}

export const errorsIn = (source, options) =>
  diagnose(source, options).filter(({ severity }) => severity === 'error');

export const withContact = (fields) => ({ contacts: [contact('kestrel', fields)] });
export const withNode = (fields) => ({ ...withContact(), nodes: [node('hello', fields)] });
export const withTrigger = (trigger) => withNode({ trigger });
export const withEffects = (...effects) => withNode({ effects });
export const withObjective = (fields) => ({
  ...withContact(),
  objectives: [{ id: 'task', text: 'Do it.', ...fields }],
});

export const option = (id, fields) => ({ id, text: 'So be it.', ...fields });
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
