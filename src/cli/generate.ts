import { generateMission, GeneratorError } from '../generate/generate.js';
import { formatDiagnostics } from './diagnostics.js';
import { loadFile, stemOf } from './files.js';
import { checkNewMission } from './new.js';
import { openCarry } from './open-mission.js';
import { writeNew } from './output.js';
import { InputError, print, throwAsInputError, warn } from './terminal.js';

export interface GenerateCommandOptions {
  readonly theatre?: string;
  readonly seed?: string;
  readonly difficulty?: number;
  readonly situation?: string;
  readonly generator?: string;
  readonly carry?: string;
  readonly verbose?: boolean;
}

const SEED_RANGE = 1e6;

function readData(file: string): string {
  const { text, diagnostics } = loadFile(file, () => ({ diagnostics: [] }));
  if (diagnostics.length > 0) throw new InputError(formatDiagnostics(file, text, diagnostics));
  return text;
}

export async function generate(file: string, options: GenerateCommandOptions): Promise<void> {
  const {
    theatre,
    difficulty,
    situation,
    verbose,
    seed = String(Math.floor(Math.random() * SEED_RANGE)),
  } = options;
  checkNewMission(file);
  const generator = options.generator === undefined ? undefined : readData(options.generator);
  const text = await generateMission({
    theatre,
    seed,
    difficulty,
    situation,
    generator,
    id: stemOf(file),
    carry: options.carry === undefined ? undefined : openCarry(options.carry),
    onProgress({ draw, rejected }) {
      if (verbose && rejected) warn([`Draw ${draw - 1}: ${rejected}.`]);
    },
  }).catch((thrown: unknown) => {
    if (thrown instanceof GeneratorError && thrown.diagnostics.length > 0 && generator !== undefined)
      throw new InputError(formatDiagnostics(options.generator ?? '', generator, thrown.diagnostics));
    return throwAsInputError(thrown);
  });
  writeNew(file, text);
  print([`Wrote ${file}, from the seed ${seed}. Give that name to "horizon play" to try it.`]);
}
