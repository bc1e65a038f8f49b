import { basename } from 'node:path';
import { fileError, hasErrors, type Diagnostic } from '../content/diagnostic.js';
import { checkShared } from '../content/read/load-shared.js';
import { counted } from '../math/format.js';
import { formatDiagnostics } from './diagnostics.js';
import { describeReadFailure, isFolder, jsonFilesAt, kindOf, loadFile, readerBeside } from './files.js';
import { loadMissionFile, loadTheatreFile } from './content-files.js';
import { stemClashOf } from './stem-clash.js';
import { print, printJson } from './terminal.js';

interface Checked {
  readonly file: string;
  readonly text: string;
  readonly diagnostics: Diagnostic[];
  readonly waived?: Diagnostic[] | undefined;
}

const refused = (file: string, message: string): Checked => ({
  file,
  text: '',
  diagnostics: [fileError('file', message)],
});

/** Generators and campaigns need the whole engine, so their checks are loaded only when there is one. */
async function checkFile(file: string): Promise<Checked> {
  const kind = kindOf(file);
  if (kind === 'script')
    return refused(file, 'A script is checked against its mission. Use: horizon run MISSION --script FILE');
  if (kind === 'generator')
    return { file, ...loadFile(file, (await import('../generate/check-generator.js')).checkGenerator) };
  if (kind === 'campaign')
    return { file, ...(await import('./campaign/campaign-file.js')).loadCampaignFile(file) };
  if (kind === 'shared')
    return { file, ...loadFile(file, (text) => checkShared(text, basename(file), readerBeside(file))) };
  return { file, ...(kind === 'theatre' ? loadTheatreFile(file) : loadMissionFile(file)) };
}

async function checkSibling(file: string, files: readonly string[]): Promise<Checked> {
  const checked = await checkFile(file);
  const clash = ['mission', 'campaign'].includes(kindOf(file)) && stemClashOf(file, files);
  return clash ? { ...checked, diagnostics: [fileError('file', clash), ...checked.diagnostics] } : checked;
}

async function checkPath(path: string): Promise<Checked[]> {
  if (!isFolder(path)) return [await checkFile(path)];
  let files: string[];
  try {
    files = jsonFilesAt(path).filter((file) => kindOf(file) !== 'script');
  } catch (thrown) {
    return [refused(path, describeReadFailure(thrown))];
  }
  return files.length > 0
    ? Promise.all(files.map((file) => checkSibling(file, files)))
    : [refused(path, 'This folder has no mission or theatre files in it.')];
}

/** Returns the exit code. */
export async function validate(
  paths: readonly string[],
  { json, strict }: { json?: boolean; strict?: boolean },
): Promise<number> {
  const files = (await Promise.all(paths.map(checkPath))).flat();
  const all = files.flatMap(({ diagnostics }) => diagnostics);
  const errors = all.filter(({ severity }) => severity === 'error').length;
  if (json) {
    printJson({ files: files.map(({ file, diagnostics, waived = [] }) => ({ file, diagnostics, waived })) });
  } else {
    print(files.flatMap(({ file, text, diagnostics }) => formatDiagnostics(file, text, diagnostics)));
    print(
      files.flatMap(({ file, waived = [] }) =>
        waived.map(
          ({ line, column, message, code }) => `${file}:${line}:${column}: note: ${message} [${code}]`,
        ),
      ),
    );
    print([
      `${counted(files.length, 'file')}: ${counted(errors, 'error')}, ${counted(all.length - errors, 'warning')}.`,
    ]);
  }
  return hasErrors(all) || (strict && all.length > 0) ? 1 : 0;
}
