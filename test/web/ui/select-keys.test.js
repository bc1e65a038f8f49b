import { expect, test } from 'vitest';
import { isListKey, isTypeAhead } from '../../../src/web/ui/select-keys.js';

test.each(['ArrowUp', 'ArrowDown', 'Home', 'End', 'PageDown', 'Enter', ' '])('a list keeps "%s"', (key) => {
  expect([isListKey(key), isTypeAhead({ key })]).toEqual([true, false]);
});

test.each(['a', 'F', '2', 'ш'])('"%s" goes to the console, and picks nothing in the list', (key) => {
  expect([isListKey(key), isTypeAhead({ key })]).toEqual([false, true]);
});

test.each(['Escape', 'Tab', 'F5'])('%s is not held up by a list', (key) => {
  expect([isListKey(key), isTypeAhead({ key })]).toEqual([false, false]);
});

test.each(['ctrlKey', 'metaKey', 'altKey'])('the browser keeps a letter with %s', (modifier) => {
  expect(isTypeAhead({ key: 'r', [modifier]: true })).toBe(false);
});
