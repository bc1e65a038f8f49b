/** Checks a generator's data by drawing missions from it. It does not play them. */
import { error, hasErrors, type Diagnostic, type Problem } from '../content/diagnostic.js';
import { diagnosticsOf, report } from '../content/read/json/document.js';
import { loadMission } from '../content/read/shipped.js';
import { LEVELS, type SituationData } from '../content/schema/generator.js';
import { drawMission, placesFor, type Request } from './draw.js';
import { missionText } from './mission-text.js';
import { problemOfMission, problemOfTemplate, readGenerator, type Generator } from './read-generator.js';
import { overlay, TemplateError } from './template.js';

/** Each situation is drawn once in each of its places, and at least this often. */
const LEAST_DRAWS = 10;

/** Null if the contacts did not fit the chart. */
function problemsOfDraw(request: Request): Problem[] | null {
  const { data, situation } = request;
  try {
    const drawn = drawMission(request);
    if (!drawn) return null;
    const file = overlay(drawn.file, { schemaVersion: 1, meta: { id: situation.id } }, drawn.origins);
    const text = missionText(file);
    return loadMission(text).diagnostics.map((diagnostic) =>
      problemOfMission(diagnostic, { ...drawn, text }, data, situation),
    );
  } catch (thrown) {
    if (thrown instanceof TemplateError) return [problemOfTemplate(thrown, data)];
    throw thrown;
  }
}

/** A draw with a warning is only drawn again, so warnings matter when they spoil most draws. */
function problemsOf(situation: SituationData, index: number, generator: Generator): Problem[] {
  const places = placesFor(generator.data, situation);
  const draws = Array.from({ length: Math.max(LEAST_DRAWS, places.length) }, (_, nth) =>
    problemsOfDraw({
      ...generator,
      situation,
      place: places[nth % places.length],
      difficulty: LEVELS.least + (nth % LEVELS.most),
      seed: String(nth),
      draw: 0,
    }),
  );
  const problems = draws.flatMap((each) => each ?? []);
  if (hasErrors(problems)) return problems.filter(({ severity }) => severity === 'error');
  if (draws.every((each) => each === null))
    return [
      error(
        'noRoom',
        ['situations', index, 'id'],
        'Its contacts never fit the chart. Give them more room, or a smaller "spacingNm".',
      ),
    ];
  return 2 * draws.filter((each) => each?.length).length > draws.length ? problems : [];
}

export function checkGenerator(text: string): { diagnostics: Diagnostic[] } {
  const { generator, document } = readGenerator(text);
  if (generator && document.root) {
    const problems = generator.data.situations.flatMap((each, index) => problemsOf(each, index, generator));
    const distinct = new Map(problems.map((each) => [JSON.stringify([each.code, each.path]), each]));
    report(document, document.root, [...distinct.values()]);
  }
  return { diagnostics: diagnosticsOf(document) };
}
