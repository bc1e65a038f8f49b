import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that the variable names, or else the first of those on PATH. A missing one fails only when it is started. */
export const findProgram = (variable, ...names) =>
  process.env[variable] ??
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path)) ??
  names[0];
