/** Makes an order from the order panel name the track and the weapon that the player was shown. */
import type { Offer, OrderRequest, Picture, TrackView, WeaponOffer } from '../../../picture/types.js';
import { trackIn } from '../../scope/find-track.js';

/** A selection that the player has made and the picture does not show yet. Undefined if there is none. */
export type Selecting = number | null | undefined;

/** A request is settled once the picture shows it, or its track is gone. */
export const stillSelecting = (selecting: Selecting, picture: Picture): Selecting =>
  selecting === picture.selected || (selecting && !trackIn(picture, selecting)) ? undefined : selecting;

export function orderFrom(offer: Offer | WeaponOffer, selecting: Selecting): OrderRequest {
  const { intent, payload = {} } = offer.order;
  // The offer names the old track. The worker already has the new selection, since messages arrive in order.
  if (selecting !== undefined)
    return {
      intent,
      payload: Object.fromEntries(Object.entries(payload).filter(([key]) => key !== 'track')),
    };
  const shownMount = 'mount' in offer && !offer.refusal ? offer.mount : null;
  return { intent, payload: shownMount === null ? payload : { ...payload, weapon: shownMount } };
}

/** Orders act on the selected track, so the one under the pointer is read out only while none is selected. */
export const trackToRead = (picture: Picture, hovered: number | null): TrackView | undefined =>
  trackIn(picture, picture.selected ?? hovered);

/** The chosen weapon stays while the player works through like targets, such as a swarm of drones. */
export const keepsWeapon = (before: Picture, now: Picture): boolean =>
  trackIn(before, before.selected)?.domain === trackIn(now, now.selected)?.domain;
