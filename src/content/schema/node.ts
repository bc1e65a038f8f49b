import * as z from 'zod';
import { quote, suggest } from '../suggest.js';
import { contactId, declares, nm, point, refers, words } from './common.js';
import { condition } from './condition.js';
import { DIFFICULTIES } from './difficulty.js';
import { effectList } from './effect.js';
import { hinted, reject, type Partly } from './hints.js';
import { checkNodeText } from './placeholders.js';

/** A line of this priority or more does not wait for an open choice. */
export const URGENT_PRIORITY = 9;

export const speaker = hinted(
  z.strictObject({
    name: words.describe('Shown beside each of its lines.'),
    role: words.describe('Its job, shown beside its name.'),
    aboard: refers('contact')
      .optional()
      .describe('The contact that it speaks from. Once she is gone, its lines and choices are dropped.'),
    portrait: z
      .string()
      .optional()
      .describe('It has no effect: the console has no portraits, and nothing that this names is fetched.'),
    color: z
      .string()
      .optional()
      .describe('The colour of its name: green, amber, red, blue, violet or white.'),
  }),
  { code: 'speaker', shapeCode: 'shape' },
);

const spoken = hinted(words, { placeholders: checkNodeText }).describe(
  'May use {{contact:ID}}, {{flag:KEY}} and {{ownship:name}}.',
);

const option = hinted(
  z.strictObject({
    id: words.describe('What "defaultOption" and scripts call it. It need differ only within its node.'),
    text: spoken.describe('What the button says. It takes the same placeholders as a node’s text.'),
    requires: condition
      .optional()
      .describe('It is greyed out unless this holds, judged on what the player believes.'),
    unavailable: spoken.optional().describe('Why it is greyed out, in place of the automatic reason.'),
    effects: effectList.describe('What happens when it is chosen, in order.'),
  }),
  { code: 'option' },
);
export type Option = z.output<typeof option>;

const focus = hinted(
  z.array(
    z.union([
      contactId,
      z.strictObject({
        pos: point.describe('The centre of a circle to bracket.'),
        nm: nm.describe('Its radius, in nm.'),
      }),
    ]),
  ),
  { code: 'focus' },
);

const fields = z.strictObject({
  id: hinted(declares('node'), { shapeCode: 'shape' }).describe(
    'What conditions, effects and scripts call it.',
  ),
  speaker: refers('speaker').describe('Who says it.'),
  text: spoken.describe('What is said. It may use {{contact:ID}}, {{flag:KEY}} and {{ownship:name}}.'),
  trigger: condition
    .optional()
    .describe('It is queued when this holds, judged on the truth. Without one, only "queueNode" fires it.'),
  stillIf: condition
    .optional()
    .describe(
      'Tested on the truth just before it is spoken. If it fails, the node and its effects are dropped.',
    ),
  priority: z
    .number()
    .min(0)
    .max(10)
    .default(5)
    .describe(
      'Of the nodes that are waiting, the highest speaks first. A line of 9 or more is heard over an open choice.',
    ),
  once: z
    .boolean()
    .default(true)
    .describe('If false, it fires again whenever its trigger holds and it is not waiting or speaking.'),
  help: z
    .enum(DIFFICULTIES)
    .exclude(['hard'])
    .optional()
    .describe(
      'Marks it as help from the crew, which is dropped in any game harder than this. An "easy" hint is only a line.',
    ),
  focus: focus.default([]).describe('The contacts and circles to bracket on the scope while it speaks.'),
  effects: effectList.describe('What happens when it starts to speak, in order.'),
  options: z.array(option).default([]).describe('The answers, which make it a choice.'),
  timeoutSeconds: z
    .number()
    .positive()
    .optional()
    .describe(
      'The time to answer, with "defaultOption". Without it, a choice stops the clock until it is answered.',
    ),
  defaultOption: words.optional().describe('The id of the option that is taken when time runs out.'),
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

/** The explorer plays at normal difficulty, so nothing that an ending could depend on may be kept for easy games. */
function checkHint(
  { help, options, effects }: Partly<{ help: string; options: unknown[]; effects: unknown[] }>,
  context: z.RefinementCtx,
): void {
  if (help === 'easy' && (options?.length ?? 0) + (effects?.length ?? 0) > 0)
    reject(
      context,
      'node',
      ['help'],
      'A hint for easy games cannot have options or effects. Remove them, or make its "help" "normal".',
    );
}

export const node = hinted(fields.superRefine(checkOptions).superRefine(checkHint), {
  code: 'node',
  shapeCode: 'shape',
}).meta({
  dependentRequired: { timeoutSeconds: ['defaultOption'], defaultOption: ['timeoutSeconds'] },
});
export type DialogueNode = z.output<typeof node>;
