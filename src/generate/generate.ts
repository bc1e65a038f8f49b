/** Draws missions until one is proved fair. */
import { checkOptions } from '../content/check-options.js';
import { hasErrors, type Diagnostic, type Problem } from '../content/diagnostic.js';
import { withCarry } from '../content/model/carry.js';
import { diagnosticsOf, report, type Document } from '../content/read/json/document.js';
import { loadMission } from '../content/read/shipped.js';
import type { Carry } from '../content/schema/carry.js';
import { LEVELS, type SituationData } from '../content/schema/generator.js';
import { quote, suggest, suggestId } from '../content/suggest.js';
import { createDealer } from './deck.js';
import { drawMission, DRAWS_A_ROUND, DRAWS_A_SPELL, type Request } from './draw.js';
import { isEasier, MEASURES, type Hardness } from './hardness.js';
import { missionText } from './mission-text.js';
import { prove, type Flaw } from './prove.js';
import { problemOfMission, problemOfTemplate, readGenerator, type Generator } from './read-generator.js';
import { SHIPPED_GENERATORS } from './shipped.js';
import { overlay, TemplateError } from './template.js';

export interface Progress {
  /** Which draw is about to be tried, from 1. */
  readonly draw: number;
  readonly situation: string;
  /** Why the draw before it was thrown away. */
  readonly rejected?: Flaw | 'no-room' | 'warnings' | 'too-easy' | undefined;
}

export interface GenerateOptions {
  /** `ocean`, which is the default, or `space`. With `generator`, it must be that data's own. */
  readonly theatre?: string | undefined;
  /** Any text or number. The default is 1. Seeds that differ only by counting up at their end do not repeat each other's lines. */
  readonly seed?: string | number | undefined;
  /** From 1 to 5. The default is 3. */
  readonly difficulty?: number | undefined;
  /** A situation's id. By default, the seed picks one. */
  readonly situation?: string | undefined;
  /** The mission is proved with the ship as this has her. */
  readonly carry?: Carry | undefined;
  /** A draw that falls short of any of these is thrown away unplayed. */
  readonly atLeast?: Hardness | undefined;
  /** The text of a generator file, in place of the shipped data. */
  readonly generator?: string | undefined;
  /** The mission's id. By default, it is made of the theatre, the difficulty and the seed. */
  readonly id?: string | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** The generator's data is faulty, or gave no fair draw. */
export class GeneratorError extends Error {
  override readonly name = 'GeneratorError';
  /** The faults in the data, if that is the cause. */
  readonly diagnostics: readonly Diagnostic[];

  constructor(message: string, diagnostics: readonly Diagnostic[] = []) {
    super([message, ...diagnostics.map((each) => `${each.line}:${each.column}: ${each.message}`)].join('\n'));
    this.diagnostics = diagnostics;
  }
}

/** After two spells of draws, each further round is easier by one. */
const DRAWS_BEFORE_EASING = 2 * DRAWS_A_SPELL;
const MOST_DRAWS = 12 * DRAWS_A_SPELL;
/** A carried ship may be unable to win anything, so she is told so after one round at the lowest difficulty, or a few. */
const MOST_DRAWS_CARRIED = DRAWS_BEFORE_EASING + (LEVELS.most - LEVELS.least) * DRAWS_A_ROUND;

function shippedText(theatre: string): string {
  const data = SHIPPED_GENERATORS.find((each) => each.theatre === theatre.toLowerCase());
  if (data) return JSON.stringify(data);
  const known = SHIPPED_GENERATORS.map((each) => each.theatre);
  throw new RangeError(`There is no generator for the theatre ${quote(theatre)}. ${suggest(theatre, known)}`);
}

function faultIn(document: Document, problems: readonly Problem[] = []): GeneratorError {
  if (document.root) report(document, document.root, problems);
  return new GeneratorError('The generator’s data is faulty.', diagnosticsOf(document));
}

function situationsFor({ data: { situations } }: Generator, wanted: string | undefined): SituationData[] {
  const found = situations.filter(({ id }) => id === (wanted ?? id));
  if (wanted === undefined || found.length > 0) return found;
  throw new RangeError(`There is no situation ${quote(wanted)}. ${suggestId(wanted, situations)}`);
}

function checkHardness(atLeast: Hardness, difficulty: number): void {
  checkOptions('"atLeast"', atLeast, { difficulty: true, enemies: true, liars: true });
  const faulty = MEASURES.find((measure) => !Number.isInteger(atLeast[measure]) || atLeast[measure] < 0);
  if (faulty) throw new RangeError(`"atLeast" needs a whole number from 0 as its ${quote(faulty)}.`);
  if (atLeast.difficulty > difficulty)
    throw new RangeError(`"atLeast" asks for more than the difficulty, which is ${difficulty}.`);
}

/** The proved mission's text, or why the draw was thrown away. */
function attempt(
  request: Request,
  {
    id,
    carry,
    atLeast,
    document,
  }: Pick<GenerateOptions, 'carry' | 'atLeast'> & { id: string; document: Document },
): { text: string } | { rejected: Progress['rejected'] } {
  const { data, situation, seed, draw } = request;
  const drawn = drawMission(request);
  if (!drawn) return { rejected: 'no-room' };
  const notes = `Generated from the situation ${quote(situation.id)}, with the seed ${quote(seed)}.`;
  const file = overlay(drawn.file, { notes, schemaVersion: 1, meta: { id } }, drawn.origins);
  const text = missionText(file);
  const { mission, diagnostics } = loadMission(text);
  if (!mission || hasErrors(diagnostics))
    throw faultIn(
      document,
      diagnostics.map((diagnostic) => problemOfMission(diagnostic, { ...drawn, text }, data, situation)),
    );
  if (diagnostics.length > 0) return { rejected: 'warnings' };
  if (atLeast && isEasier(mission, atLeast)) return { rejected: 'too-easy' };
  // Each draw has dice of its own, or a seed whose first shots all miss would spoil every one.
  const dice = `${seed}.${draw + 1}`;
  const proof = prove(carry ? withCarry(mission, carry) : mission, dice);
  if (typeof proof === 'string') return { rejected: proof };
  const script = proof.map((entry) => ({ ...entry, repeat: undefined }));
  return { text: missionText({ ...file, solution: { seed: dice, carry, script } }) };
}

/**
 * The text of a mission that has been proved fair. The same options always give the same text.
 * It rejects with a TypeError or a RangeError for a faulty option, and otherwise with a GeneratorError.
 */
export async function generateMission(options: GenerateOptions = {}): Promise<string> {
  const {
    theatre,
    difficulty = LEVELS.usual,
    carry,
    atLeast,
    onProgress,
  } = checkOptions('generateMission', options, {
    theatre: true,
    seed: true,
    difficulty: true,
    situation: true,
    carry: true,
    atLeast: true,
    generator: true,
    id: true,
    onProgress: true,
  });
  if (!Number.isInteger(difficulty) || difficulty < LEVELS.least || difficulty > LEVELS.most)
    throw new RangeError(`The difficulty is a whole number from ${LEVELS.least} to ${LEVELS.most}.`);
  if (atLeast !== undefined) checkHardness(atLeast, difficulty);
  const seed = String(options.seed ?? 1).normalize();
  if (!seed.trim()) throw new RangeError('The seed cannot be empty.');
  const { generator, document } = readGenerator(
    options.generator ?? shippedText(theatre ?? SHIPPED_GENERATORS[0].theatre),
  );
  if (!generator) throw faultIn(document);
  const { data } = generator;
  if (theatre !== undefined && theatre.toLowerCase() !== data.theatre)
    throw new RangeError(
      `This generator is for the theatre ${quote(data.theatre)}, and not ${quote(theatre)}.`,
    );
  const situations = situationsFor(generator, options.situation);
  const id = options.id ?? `${data.theatre}-${difficulty}-${seed}`;

  let rejected: Progress['rejected'];
  const mostDraws = carry ? MOST_DRAWS_CARRIED : MOST_DRAWS;
  let draw = 0;
  for (; draw < mostDraws; draw++) {
    const situation = createDealer(seed, Math.floor(draw / DRAWS_A_SPELL))('situations', situations);
    const easing = Math.max(0, 1 + Math.floor((draw - DRAWS_BEFORE_EASING) / DRAWS_A_ROUND));
    const eased = Math.max(LEVELS.least, difficulty - easing);
    if (atLeast && eased < atLeast.difficulty) break;
    onProgress?.({ draw: draw + 1, situation: situation.id, rejected });
    // Lets whatever the caller has queued run between draws.
    await Promise.resolve();
    try {
      const result = attempt(
        { ...generator, situation, difficulty: eased, seed, draw },
        { id, carry, atLeast, document },
      );
      if ('text' in result) return result.text;
      ({ rejected } = result);
    } catch (thrown) {
      throw thrown instanceof TemplateError ? faultIn(document, [problemOfTemplate(thrown, data)]) : thrown;
    }
  }
  throw new GeneratorError(
    `None of ${draw} draws was fair.${carry ? ' The ship may be too damaged, or too short of rounds, to win any.' : ''}`,
  );
}
