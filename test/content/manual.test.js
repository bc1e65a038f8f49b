// The manual as the site holds it.
import { expect, test } from 'vitest';
import { manualFiles } from '../../scripts/manual.js';

const files = manualFiles();
const htmlOf = (name) => JSON.parse(files.get(`manual/${name}.json`) ?? '{}').html;
const names = [...files.keys()].flatMap((path) => /(\w[\w-]*)\.json$/.exec(path)?.[1] ?? []);

function leadsSomewhere(target, from) {
  if (files.has(target) || /^https?:/.test(target)) return true;
  const [isInManual, name = from, anchor] = /^(?:\?manual=([\w-]+))?(?:#(.+))?$/.exec(target) ?? [];
  return isInManual && htmlOf(name)?.includes(anchor ? ` id="${decodeURIComponent(anchor)}"` : '<h1');
}

test('every link leads to a page, a heading or a picture that is there', () => {
  const links = names.flatMap((name) =>
    [...htmlOf(name).matchAll(/<a href="(.*?)"/g)].map(([, target]) => [target, name]),
  );
  expect(links).toContainEqual(['?manual=recordings#the-debrief', 'guide']);
  expect(links.filter(([target, name]) => !leadsSomewhere(target, name))).toEqual([]);
});

test('every table is set as one, with the marks in its cells', () => {
  expect(htmlOf('guide')).toContain('<tr>\n<td><strong>IFF</strong></td>');
  expect(names.filter((name) => htmlOf(name).includes('<p>|'))).toEqual([]);
});
