/** The officers' remarks. They are the same for a liar and for an innocent, so the words never say which she is. */
import type { Actor } from './cast.js';
import type { Setting } from './scopes.js';
import { fill, fillNumber, overlay, type Fields } from './template.js';

export function remarksOn(
  { id, layers, scope }: Actor,
  { data: { remarks }, crew, deal }: Setting,
): Fields[] {
  if (!remarks) return [];
  return [...new Set(layers.flatMap(({ shows }) => shows))].flatMap((tell): Fields[] => {
    const wording = remarks.tells.get(tell);
    if (!wording || scope.roll() >= fillNumber(remarks.chance, scope, '"chance"')) return [];
    const opinion = crew.get(wording.post)?.fears.includes(tell) ? 'alarm' : 'excuse';
    const isShown = { contactTell: { id, tell } };
    const node = {
      id: `${id}_${tell}`,
      speaker: wording.post,
      text: `${deal(`tells ${tell}`, wording.lines)} <${opinion}>`,
      trigger: isShown,
      stillIf: isShown,
      focus: [id],
    };
    const filled = fill(node, scope) as Fields;
    scope.origins.set(filled, wording);
    return [overlay(filled, fill(remarks.node, scope), scope.origins)];
  });
}
