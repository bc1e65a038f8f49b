import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadCampaign } from '../../campaign/load-campaign.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import type { Diagnostic } from '../../content/diagnostic.js';
import { formatDiagnostics } from '../diagnostics.js';
import {
  campaignFilesAt,
  kindOf,
  loadFile,
  loadMissionFile,
  packagePath,
  readerBeside,
  stemOf,
} from '../files.js';
import { InputError, warn } from '../terminal.js';

export const loadCampaignFile = (
  path: string,
  load = loadMissionFile,
): { opened?: OpenCampaign | undefined; text: string; diagnostics: Diagnostic[] } =>
  loadFile(path, (text) => loadCampaign(text, readerBeside(path), (name) => load(join(dirname(path), name))));

/** The file, if `name` is a campaign's path or a shipped campaign's name. */
export function findCampaign(name: string): string | undefined {
  if (kindOf(name) === 'campaign') return name;
  if (existsSync(name)) return undefined;
  return campaignFilesAt(packagePath('campaigns')).find((file) => stemOf(file) === `${name}.campaign`);
}

export function openCampaign(file: string): OpenCampaign {
  const { opened, text, diagnostics } = loadCampaignFile(file);
  if (!opened) throw new InputError(formatDiagnostics(file, text, diagnostics));
  if (diagnostics.length > 0) warn([`${file} has warnings. To see them: horizon validate ${file}`]);
  return opened;
}

/** A carry that does not suit a mission is a fault in the campaign, which only playing it could show. */
export function asInputError(thrown: unknown): never {
  throw thrown instanceof RangeError ? new InputError([thrown.message]) : thrown;
}
