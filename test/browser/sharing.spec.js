// A mission that needs several files is edited, shared and played as one.
import { expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { contact, north, scene } from '../support/scene.js';
import { downloaded, drag, field, problems } from './editing.js';
import { button, region, takeCommand, test } from './fixtures.js';
import { launch } from './serve.js';

const gulf = {
  areas: [{ id: 'isle', kind: 'coast', pos: north(-6), nm: 2 }],
  templates: { hull: contact(undefined) },
};
const FILES = {
  'scene.json': scene({
    meta: { theatre: 'top.theatre.json' },
    include: ['gulf.shared.json'],
    templates: { boat: { like: 'hull' } },
    contacts: [{ id: 'a', like: 'boat' }],
  }),
  'gulf.shared.json': gulf,
  'private.shared.json': {},
  'top.theatre.json': { extends: 'base.theatre.json' },
  'base.theatre.json': { extends: 'sea', ownship: { name: 'HMS HEIR' } },
};

test('the editor follows a shared file, moves a placed contact, and shares what is needed', async ({
  page,
}, info) => {
  const save = (name, content) => writeFileSync(info.outputPath(name), JSON.stringify(content, null, 2));
  for (const [name, content] of Object.entries(FILES)) save(name, content);
  const { url, stop } = await launch('edit', info.outputPath('scene.json'));
  try {
    await page.goto(url);
    await expect(problems(page)).toContainText('geometryObjective');
    save('gulf.shared.json', { ...gulf, areas: 3 });
    await expect(problems(page)).toContainText('gulf.shared.json:2:12');
    save('gulf.shared.json', gulf);
    await expect(problems(page)).not.toContainText('gulf.shared.json');

    await drag(page, [0, 10], [5, 5]);
    await field(page, 'Selected').selectOption({ label: 'boat' });
    await field(region(page, 'Form'), 'id').fill('skiff');
    const { templates, contacts } = JSON.parse(await downloaded(page));
    expect(templates).toEqual({ skiff: { like: 'hull' } });
    expect(contacts).toEqual([
      { id: 'a', like: 'skiff', pos: { x: expect.closeTo(5, 0), y: expect.closeTo(5, 0) } },
    ]);

    await button(page, 'Share').click();
    await expect(page.getByRole('dialog')).toContainText(
      'base.theatre.json, gulf.shared.json and top.theatre.json,',
    );
    await expect(field(page, 'Link')).toHaveValue(/#mission=/);
    await page.goto(await field(page, 'Link').inputValue());
    await takeCommand(page);
    await expect(page.getByText('HMS HEIR').first()).toBeVisible();
  } finally {
    await stop();
  }
});
