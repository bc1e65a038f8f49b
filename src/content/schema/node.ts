import * as z from 'zod';
import { hinted, reject, type Partly } from '../json/hints.js';
import { quote, suggest } from '../suggest.js';
import { checkNodeText } from '../template.js';
import { contactId, declares, nm, point, refers, words } from './common.js';
import { condition } from './condition.js';
import { effectList } from './effect.js';

export const speaker = hinted(
  z.strictObject({
    name: words,
    role: words,
    portrait: z.string().optional(),
    color: z.string().optional().describe('green, amber, red, blue, violet or white.'),
  }),
  { code: 'speaker', shapeCode: 'shape' },
);
export type Speaker = z.output<typeof speaker>;

const spoken = hinted(words, { template: checkNodeText }).describe(
  'May use {{contact:ID}}, {{flag:KEY}} and {{ownship:name}}.',
);

const option = hinted(
  z.strictObject({
    id: words,
    text: spoken,
    requires: condition.optional().describe('Judged on what the player believes.'),
    unavailable: spoken.optional().describe('Why it is greyed out, in place of the automatic reason.'),
    effects: effectList,
  }),
  { code: 'option' },
);
export type Option = z.output<typeof option>;

const focus = hinted(z.array(z.union([contactId, z.strictObject({ pos: point, nm })])), { code: 'focus' });

const fields = z.strictObject({
  id: hinted(declares('node'), { shapeCode: 'shape' }),
  speaker: refers('speaker'),
  text: spoken,
  trigger: condition.optional().describe('Without one, only queueNode fires the node.'),
  priority: z.number().min(0).max(10).default(5),
  once: z.boolean().default(true),
  focus: focus.default([]).describe('What to bracket on the scope.'),
  effects: effectList,
  options: z.array(option).default([]),
  timeoutSeconds: z
    .number()
    .positive()
    .optional()
    .describe('Without one, a choice halts the game until it is answered.'),
  defaultOption: words.optional(),
});

function checkOptions(
  {
    options = [],
    timeoutSeconds,
    defaultOption,
  }: Partly<{ options: (Partial<Option> | undefined)[]; timeoutSeconds: number; defaultOption: string }>,
  context: z.RefinementCtx,
): void {
  if (!options) return;
  const ids = new Set<string>();
  options.forEach(({ id } = {}, index) => {
    if (id === undefined) return;
    if (ids.has(id))
      reject(
        context,
        'duplicateId',
        ['options', index, 'id'],
        `Another option here already has the id ${quote(id)}. Rename one of them.`,
      );
    ids.add(id);
  });

  const timer = timeoutSeconds === undefined ? 'defaultOption' : 'timeoutSeconds';
  if (timeoutSeconds === undefined && defaultOption === undefined) return;
  if (options.length === 0) {
    reject(
      context,
      'timerPair',
      [timer],
      `"${timer}" belongs on a choice, and this node has no options. Remove it, or add options.`,
    );
  } else if (timeoutSeconds === undefined || defaultOption === undefined) {
    reject(
      context,
      'timerPair',
      [timer],
      '"timeoutSeconds" and "defaultOption" go together. Add the other, or remove this one.',
    );
  } else if (defaultOption !== null && !ids.has(defaultOption) && options.every((entry) => entry?.id)) {
    reject(
      context,
      'defaultOption',
      ['defaultOption'],
      `This node has no option ${quote(defaultOption)}. ${suggest(defaultOption, [...ids])}`,
    );
  }
}

export const node = hinted(fields.superRefine(checkOptions), { code: 'node', shapeCode: 'shape' }).meta({
  dependentRequired: { timeoutSeconds: ['defaultOption'], defaultOption: ['timeoutSeconds'] },
});
export type DialogueNode = z.output<typeof node>;
