/** What the build, the page and the service worker agree on about the manual. */
export const MANUAL_FOLDER = 'manual/';

/** The page sends this to the service worker, which then keeps the whole manual for offline use. */
export const KEEP_MANUAL = 'keep-manual';

const PLAYERS_GUIDE = 'guide';

export interface ManualPage {
  readonly title: string;
  readonly html: string;
}

/** `page` is a file's name in docs/, without its extension. */
export const addressOfManual = (page = PLAYERS_GUIDE): string => `?manual=${page}`;
