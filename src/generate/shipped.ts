import ocean from '../../generators/ocean.json' with { type: 'json' };
import space from '../../generators/space.json' with { type: 'json' };

/** The first is the default. */
export const SHIPPED_GENERATORS = [ocean, space] as const;
