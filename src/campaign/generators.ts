/** What a campaign needs to know of a generator without running it. */
import type { Theatre } from '../content/model/theatre.js';
import { SHIPPED_THEATRES } from '../content/read/shipped-theatres.js';
import type { Generated } from '../content/schema/campaign.js';
import { readGenerator } from '../generate/read-generator.js';
import { SHIPPED_GENERATORS } from '../generate/shipped.js';

export const GENERATED_THEATRES = SHIPPED_GENERATORS.map(({ theatre }) => theatre);

export const shippedTheatre = (id: string): Theatre | undefined =>
  SHIPPED_THEATRES.find((theatre) => theatre.id === id)?.open();

/** Undefined if there is no such generator. `texts` are the author's own, by file name. */
export function generatorOf(
  { theatre, generator }: Generated,
  texts: ReadonlyMap<string, string>,
): { theatre: string; situations: readonly { id: string }[] } | undefined {
  if (generator === undefined) return SHIPPED_GENERATORS.find((each) => each.theatre === theatre);
  return readGenerator(texts.get(generator) ?? '').generator?.data;
}
