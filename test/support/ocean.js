// Scenes in the ocean theatre.
import { contact, open, run } from './scene.js';

/** A contact of one of the fleet's designs, with no transponder or emitter but its own. */
export const fleet = (id, design, fields = {}) =>
  contact(id, { design, truth: { allegiance: 'hostile', type: design }, sensor: {}, ...fields });

export const atSea = ({ meta, ...fields } = {}, options) =>
  open({ ...fields, meta: { theatre: 'ocean', ...meta } }, options);

export const held = (game) => game.picture().tracks.filter(({ status }) => status === 'held');

/** The greatest range, to a tenth of a mile, at which the ship holds the contact that `place` puts that far north. */
export function reachOn(place, fields = {}, mostNm = 300) {
  let [near, far] = [0, mostNm];
  while (far - near > 0.05) {
    const nm = (near + far) / 2;
    const game = atSea({ ...fields, contacts: [place({ x: 0, y: nm })] });
    run(game, 1);
    if (held(game).length > 0) near = nm;
    else far = nm;
  }
  return Math.round(near * 10) / 10;
}

export const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

/** Two miles wide and six long, two miles east of the origin. */
export const ISLAND = { id: 'isle', kind: 'coast', points: corners([2, -3], [4, -3], [4, 3], [2, 3]) };
