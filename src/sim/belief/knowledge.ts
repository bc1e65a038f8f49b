import type { Theatre } from '../../content/model/theatre.js';
import type { Environment } from '../../content/schema/environment.js';
import type { Land } from '../../math/land/land.js';
import type { Book } from './book.js';
import type { OwnShip } from './own-ship.js';

/** What a crew knows at one moment: the rules, the chart, the weather, its own ship and its tracks. */
export interface Knowledge {
  readonly theatre: Theatre;
  readonly tick: number;
  readonly land: Land;
  readonly environment: Environment;
  readonly ship: OwnShip;
  readonly book: Book;
}
