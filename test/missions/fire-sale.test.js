import { expect, test } from 'vitest';
import { isWin, playPin } from '../support/pins.js';
import { cases } from './tools/11-fire-sale.js';

test('the close escort that loses against Marrow’s missiles wins if only Halden sells', () => {
  const { pin, change } = cases.find(({ tool }) => tool === 'generated fits and sellers');
  const withOneSeller = (parts) => {
    parts.file = JSON.parse(JSON.stringify(parts.file).replaceAll('"marrow"', '"halden"'));
    parts.file.sellers = ['halden'];
    return change(parts);
  };
  expect(isWin(playPin('11-fire-sale', pin, { change: withOneSeller }))).toBe(true);
});
