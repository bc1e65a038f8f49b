import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPersistent, requestPersistence } from '../storage/persistence.js';

export function PersistenceWarning(): JSX.Element | null {
  const [isSafe, setSafe] = useState(true);
  useEffect(() => {
    // Firefox answers the request only when its user does.
    void isPersistent().then(setSafe).then(requestPersistence).then(setSafe);
  }, []);
  return isSafe ? null : (
    <p class="persistence">
      This browser has not agreed to keep your games and drafts. It may delete them when it is short of space,
      and Safari does after seven days without a visit. Export a backup to be safe.
    </p>
  );
}
