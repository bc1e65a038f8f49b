// A mistake that loses against one captain wins against a plainer one, so it is the temperament that decides.
import { expect, test } from 'vitest';
import { isWin, playPin } from '../support/pins.js';
import { cases as deadWeight } from './tools/06-dead-weight.js';
import { cases as falseManifest } from './tools/07-false-manifest.js';

test.each([
  { stem: '06-dead-weight', cases: deadWeight, temperament: 'wary', plainer: 'sentry' },
  { stem: '07-false-manifest', cases: falseManifest, temperament: 'sly', plainer: 'steady' },
])(
  '$stem forgives the mistake if the captain is not $temperament',
  ({ stem, cases, temperament, plainer }) => {
    const { pin, change } = cases.find(({ tool }) => tool === `a ${temperament} captain`);
    const withPlainerCaptain = (parts) => {
      parts.file = JSON.parse(JSON.stringify(parts.file).replaceAll(`"${temperament}"`, `"${plainer}"`));
      return change(parts);
    };
    expect(isWin(playPin(stem, pin, { change: withPlainerCaptain }))).toBe(true);
  },
);
