import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { InputError, warn } from '../../src/cli/terminal.js';
import { scene } from '../support/scene.js';

const CLI = resolve('dist/cli.js');

/** A mission with no warnings, if it is saved as ID.json. It ends after a minute. */
export const mission = (id, { meta, ...fields } = {}) =>
  scene({
    meta: { id, durationLimit: 60, ...meta },
    objectives: [{ id: 'arrive', type: 'reach', text: 'Get there.', params: { pos: { x: 1, y: 1 }, nm: 1 } }],
    ...fields,
  });

/** Text and bytes are written as they are, and anything else as JSON. */
export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 1));
  }
}

/** A folder that lasts as long as the test. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'horizon-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  write(folder, files);
  return folder;
}

export const launch = (args, cwd, cli = CLI) => spawn(process.execPath, [cli, ...args], { cwd });

async function outputOf(child) {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

export const horizon = (args, cwd, cli) => outputOf(launch(args, cwd, cli));

/** Calls a command's function in this process, and gives what `horizon` would. */
export async function called(command) {
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  try {
    await Promise.resolve()
      .then(command)
      .catch((thrown) => {
        if (!(thrown instanceof InputError)) throw thrown;
        warn(thrown.lines);
        process.exitCode = 1;
      });
    const [stdout, stderr] = spies.map(({ mock }) => mock.calls.map(([written]) => written).join(''));
    return { status: process.exitCode ?? 0, stdout, stderr };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
  }
}

/** Runs a line of shell, in which `horizon` is the built command. */
const shell = (line, cwd) =>
  outputOf(spawn('sh', ['-c', `horizon() { "$0" "${CLI}" "$@"; }; ${line}`, process.execPath], { cwd }));

/** As on a full disk: a write that would take a file past 512 bytes is cut short, and the next one fails. */
export const onFullDisk = (line, cwd) => shell(`ulimit -f 1; ${line}`, cwd);

/** Every file below the folder, by its path, to show that a command changed nothing. */
export const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'latin1')]),
  );

/** Gives `horizon agent` these lines, and closes its input. Text and bytes are sent as they are, and anything else as JSON. */
export async function converse(lines, cwd) {
  const child = launch(['agent'], cwd);
  const output = outputOf(child);
  for (const line of lines) {
    child.stdin.write(typeof line === 'string' || Buffer.isBuffer(line) ? line : JSON.stringify(line));
    child.stdin.write('\n');
  }
  child.stdin.end();
  const { stdout, ...rest } = await output;
  return {
    ...rest,
    replies: stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line)),
  };
}
