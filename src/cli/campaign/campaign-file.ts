import { dirname, join } from 'node:path';
import { loadCampaign } from '../../campaign/load-campaign.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import type { Diagnostic } from '../../content/diagnostic.js';
import { checkGenerator } from '../../generate/check-generator.js';
import { formatDiagnostics } from '../diagnostics.js';
import { loadFile, readerBeside } from '../files.js';
import { loadMissionFile } from '../content-files.js';
import { InputError, warn } from '../terminal.js';

export const loadCampaignFile = (
  path: string,
  load = loadMissionFile,
): { opened?: OpenCampaign | undefined; text: string; diagnostics: Diagnostic[] } =>
  loadFile(path, (text) =>
    loadCampaign(text, readerBeside(path), (name) => load(join(dirname(path), name)), checkGenerator),
  );

export function openCampaign(file: string): OpenCampaign {
  const { opened, text, diagnostics } = loadCampaignFile(file);
  if (!opened) throw new InputError(formatDiagnostics(file, text, diagnostics));
  if (diagnostics.length > 0) warn([`${file} has warnings. To see them: horizon validate ${file}`]);
  return opened;
}
