/** The address says what a reload should show, and each screen that Back should return to has an entry. */
import { addressWith } from '../site.js';

/** For a screen that takes this one's place without loading a page. Until its game is saved, a reload shows `address`. */
export const addHistoryEntry = (address = './'): void => history.pushState(null, '', address);

export function showGameInAddress(id: string): void {
  const address = addressWith({ game: id });
  if (location.search !== address) history.replaceState(null, '', address);
}

/** A browser does not load the page again for Back or Forward between those entries, or for a new fragment. */
export const followHistory = (): void => addEventListener('popstate', () => location.reload());
