/** Faults in the refit that a mission offers. */
import { error, warning, type Problem } from '../diagnostic.js';
import { catalogOf } from '../model/catalog.js';
import type { Theatre } from '../model/theatre.js';
import type { RefitOffer } from '../schema/refit.js';
import { quote, suggest } from '../suggest.js';
import type { Lint } from './lint.js';

/** The paths start at the offer. `theatre` has the player's ship as its own. */
export function checkOffer(offer: RefitOffer, theatre: Theatre): Problem[] {
  const { yard, ownship } = theatre;
  const unknown = (key: 'consorts' | 'keeps', known: readonly string[], what: string): Problem[] =>
    (offer[key] ?? []).flatMap((name, index) =>
      known.includes(name)
        ? []
        : error('refit', ['refit', key, index], `${what} ${quote(name)}. ${suggest(name, known)}`),
    );
  const hasStores = ownship.design.fit.some(
    ({ gear }) => gear.kind === 'weapon' && yard.rounds.has(gear.magazine ?? ''),
  );
  const isEmpty =
    catalogOf(theatre, offer).length === 0 &&
    !hasStores &&
    (offer.consorts?.length ?? yard.consorts.size) === 0;
  const advice =
    offer.sellers && theatre.makers.size > 0 ? 'Add to "sellers".' : 'Give the theatre a "yard".';
  return [
    ...unknown('consorts', [...yard.consorts.keys()], 'The theatre’s yard has no consort'),
    ...unknown(
      'keeps',
      ownship.design.fit.map(({ id }) => id),
      'The ship has no item',
    ),
    ...(isEmpty ? [warning('emptyRefit', ['refit'], `This refit has nothing to sell. ${advice}`)] : []),
  ];
}

export const faultyRefit: Lint = ({ refit }, { theatre }) => (refit ? checkOffer(refit, theatre) : []);
