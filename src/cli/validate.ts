import { basename } from 'node:path';
import { fileError, hasErrors, type Diagnostic } from '../content/diagnostic.js';
import { checkShared } from '../content/read/load-shared.js';
import { checkGenerator } from '../generate/check-generator.js';
import { counted } from '../math/format.js';
import { loadCampaignFile } from './campaign/campaign-file.js';
import { formatDiagnostics } from './diagnostics.js';
import {
  describeReadFailure,
  isFolder,
  jsonFilesAt,
  kindOf,
  loadFile,
  loadMissionFile,
  loadTheatreFile,
  readerBeside,
} from './files.js';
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

function checkFile(file: string): Checked {
  const kind = kindOf(file);
  if (kind === 'script')
    return refused(file, 'A script is checked against its mission. Use: horizon run MISSION --script FILE');
  if (kind === 'generator') return { file, ...loadFile(file, checkGenerator) };
  if (kind === 'campaign') return { file, ...loadCampaignFile(file) };
  if (kind === 'shared')
    return { file, ...loadFile(file, (text) => checkShared(text, basename(file), readerBeside(file))) };
  return { file, ...(kind === 'theatre' ? loadTheatreFile(file) : loadMissionFile(file)) };
}

function checkSibling(file: string, files: readonly string[]): Checked {
  const checked = checkFile(file);
  const clash = ['mission', 'campaign'].includes(kindOf(file)) && stemClashOf(file, files);
  return clash ? { ...checked, diagnostics: [fileError('file', clash), ...checked.diagnostics] } : checked;
}

function checkPath(path: string): Checked[] {
  if (!isFolder(path)) return [checkFile(path)];
  let files: string[];
  try {
    files = jsonFilesAt(path).filter((file) => kindOf(file) !== 'script');
  } catch (thrown) {
    return [refused(path, describeReadFailure(thrown))];
  }
  return files.length > 0
    ? files.map((file) => checkSibling(file, files))
    : [refused(path, 'This folder has no mission or theatre files in it.')];
}

/** Returns the exit code. */
export function validate(
  paths: readonly string[],
  { json, strict }: { json?: boolean; strict?: boolean },
): number {
  const files = paths.flatMap(checkPath);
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
