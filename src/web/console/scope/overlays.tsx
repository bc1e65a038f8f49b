/** The panels that are laid over the scope. They are fetched only once one is wanted. */
import type { JSX } from 'preact';
import { GearList } from '../ship/gear-list.js';
import type { Session } from '../session.js';
import { Disguise } from '../ship/disguise.js';
import '../styles/gear-list.css';
import '../styles/disguise.css';

export const Overlays = ({ session }: { session: Session }): JSX.Element => (
  <>
    <Disguise session={session} />
    <GearList session={session} />
  </>
);
