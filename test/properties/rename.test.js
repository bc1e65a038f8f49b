// Renaming any id in any shipped mission changes no diagnostic, and no pinned playthrough's ending.
import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { loadMission, loadScript } from '../../src/index.js';
import { applied, declarationAt, membersOf, startRenaming } from '../support/engine.js';
import { openPins } from '../../src/cli/explore/pins.js';
import { jsonFilesAt } from '../../src/cli/files.js';
import { playScript } from '../../src/explore/run.js';
import { treeOf } from '../support/tree.js';

/** Each id gets a suffix of its own, so that a reference which follows the wrong id is left dangling. */
const suffixed = (id, serial) => `${id}~${serial}~`;
const unsuffixed = (text) => text.replace(/~\d+~/g, '');

function declarationsIn(root, node = root, path = []) {
  const [section, name, table, role] = path;
  if (['speakers', 'groups', 'templates'].includes(section) && name !== undefined)
    return [{ kind: section.slice(0, -1), id: name, path }];
  if (table === 'roles' && role !== undefined) return [{ kind: 'contact', id: role, path }];
  if (path.at(-1) === 'id') return [declarationAt(root, path) ?? []].flat();
  return membersOf(node).flatMap(([step, member]) => declarationsIn(root, member, [...path, step]));
}

/** The script with the ids that the renamed mission has. */
function scriptFor(mission, renamed, source) {
  const now = (kind, id) => renamed.get(`${kind} ${id}`) ?? id;
  const withId = (kind, holder) =>
    holder && { ...holder, id: now(kind, holder.id), of: now(kind, holder.of) };
  const conditionFor = (when) =>
    when && {
      ...when,
      all: when.all?.map(conditionFor),
      any: when.any?.map(conditionFor),
      not: conditionFor(when.not),
      flag: renamed.get(`objective ${when.flag}`) ?? when.flag?.replace(/[^.]+$/, (id) => now('contact', id)),
      nodeFired: now('node', when.nodeFired),
      sinceNode: withId('node', when.sinceNode),
      ...Object.fromEntries(
        Object.entries(when)
          .filter(([key]) => /^(contact|paintedBy|seenBy|ownshipWithin)/.test(key))
          .map(([key, value]) => [key, value.id ? withId('contact', value) : now('contact', value)]),
      ),
      eventFired: now('event', when.eventFired),
      sinceEvent: withId('event', when.sinceEvent),
      rungDone: withId('contact', when.rungDone),
    };
  return parse(source).map(({ whenNodeActive, when, payload, ...rest }) => {
    const node = mission.nodes.find(({ id }) => id === now('node', whenNodeActive));
    const option = node?.options.find(({ id }) => unsuffixed(id) === payload?.optionId);
    return {
      ...rest,
      whenNodeActive: node?.id,
      when: conditionFor(when),
      payload: payload && {
        ...withId('contact', payload),
        look: now('contact', payload.look),
        attack: now('contact', payload.attack),
        optionId: option?.id,
      },
    };
  });
}

function diagnosticsOf(text) {
  const { diagnostics, waived } = loadMission(text);
  return [diagnostics, waived].map((list) => list.map(({ code, line }) => ({ code, line })));
}

function endingOf(mission, plan) {
  const { outcome, time, nodes } = playScript(mission, plan).game.result();
  return unsuffixed(JSON.stringify({ outcome, time, nodes }));
}

const files = ['missions', 'examples', 'starters'].flatMap(jsonFilesAt);
const recipes = [...readFileSync('docs/recipes.md', 'utf8').matchAll(/```json\n([^]*?)```/g)];

test.each([
  ...files.map((file) => [file, readFileSync(file, 'utf8')]),
  ...recipes.map(([, text]) => [`recipe ${parse(text).meta.id}`, text]),
])(
  '%s',
  (file, original) => {
    const renamed = new Map();
    let text = original;
    // The mission's own id is left, since it must be its file's name.
    const declarations = declarationsIn(treeOf(text)).filter(({ kind }) => kind !== 'mission');
    expect(declarations.length).toBeGreaterThan(5);
    for (const [serial, declaration] of declarations.entries()) {
      const { kind, id } = declaration;
      // A role, or a contact that is spawned, may be declared in several places.
      if (kind !== 'option' && renamed.has(`${kind} ${id}`)) continue;
      renamed.set(`${kind} ${id}`, suffixed(id, serial));
      text = applied(
        text,
        startRenaming({ text, root: treeOf(text) }, declaration).editsTo(suffixed(id, serial)),
      );
    }
    expect(declarationsIn(treeOf(text)).filter(({ id }) => id === unsuffixed(id))).toMatchObject([
      { kind: 'mission' },
    ]);
    expect(unsuffixed(text)).toBe(original);
    expect(diagnosticsOf(text)).toEqual(diagnosticsOf(original));

    const [before, after] = [original, text].map((each) => loadMission(each).mission);
    for (const { pin, plan, file: scriptFile } of files.includes(file) ? openPins(file, before) : []) {
      const entries = scriptFor(after, renamed, readFileSync(scriptFile, 'utf8'));
      const { script, diagnostics } = loadScript(JSON.stringify(entries), after);
      expect(diagnostics).toEqual([]);
      const deal = renamed.get(`deal ${plan.deal}`) ?? null;
      expect(endingOf(after, { ...plan, deal, script }), pin.script).toBe(endingOf(before, plan));
    }
  },
  300_000,
);
