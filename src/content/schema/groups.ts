import * as z from 'zod';
import { declares, refers } from './common.js';

export const groups = z
  .map(declares('group'), z.array(refers('contact')).min(1))
  .default(() => new Map())
  .describe('Named lists of contacts. A group’s name serves in effects wherever a contact’s id does.');
