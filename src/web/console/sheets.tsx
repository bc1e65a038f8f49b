import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useModule } from '../ui/use-module.js';
import type { SheetProps } from './sheet-contents.js';

/** Fetches the panels that open on request, as soon as the ship has a use for one, and shows those of one `place`. */
export function Sheets({
  place,
  ...props
}: SheetProps & { place: 'OverScope' | 'OverPanels' }): JSX.Element | null {
  const isWanted = useComputed(() => {
    const { ownship, warfare, consorts } = props.session.picture.value;
    return !!ownship.plant || !!warfare.story || warfare.stories.length > 0 || consorts.length > 0;
  }).value;
  const loaded = useModule(() => import('./sheet-contents.js'), isWanted);
  if (loaded instanceof Error)
    return place === 'OverScope' ? (
      <p role="alert">Some panels could not be loaded. Reload the page to get them.</p>
    ) : null;
  const Place = loaded?.[place];
  return Place ? <Place {...props} /> : null;
}
