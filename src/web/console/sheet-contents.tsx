/** The panels that open on request. Many missions have no use for any of them, so this is fetched only when one does. */
import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { Control } from '../ui/control.js';
import { TaskGroup } from './orders/task-group.js';
import { closeSheets, isSheetOpen, type Session } from './session.js';
import { Disguise, DisguiseLimits, DisguiseOffers } from './ship/disguise.js';
import { GearList } from './ship/gear-list.js';
import './styles/sheets.css';

export interface SheetProps {
  readonly session: Session;
  readonly isCompact: boolean;
}

export const OverScope = ({ session, isCompact }: SheetProps): JSX.Element => (
  <>
    <Disguise session={session} isFolded={isCompact} />
    {!isCompact && session.showsGroup.value && <TaskGroup session={session} />}
    {!isCompact && <GearList session={session} />}
  </>
);

/** A small scope has no room beside its middle, so what is opened takes the place of the tabs' panels. */
export function OverPanels({ session }: SheetProps): JSX.Element | null {
  const { tab, picture, showsDisguiseLimits, showsGroup } = session;
  const isOpen = isSheetOpen(session);
  // The Crew tab shows a choice nowhere else, so it is never covered.
  useSignalEffect(() => {
    if (isSheetOpen(session) && tab.peek() === 'crew') tab.value = 'ship';
  });
  useSignalEffect(() => {
    if (tab.value === 'crew') closeSheets(session);
  });
  const disguise = picture.value.warfare.story;
  if (!isOpen) return null;
  return (
    <div class="sheet">
      <Control label="Close the panel" onPress={() => closeSheets(session)}>
        ×
      </Control>
      {showsGroup.value && <TaskGroup session={session} />}
      {((disguise && showsDisguiseLimits.value) || session.showsDisguises.value) && (
        <section class="disguise" aria-label="Disguise in full">
          <DisguiseOffers session={session} />
          {disguise && showsDisguiseLimits.value && <DisguiseLimits session={session} disguise={disguise} />}
        </section>
      )}
      <GearList session={session} />
    </div>
  );
}
