import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** It is open for as long as it is rendered. */
export function Dialog({
  label,
  onClose,
  links,
  children,
}: {
  label: string;
  onClose: () => void;
  links?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={label} onClose={onClose}>
      <form method="dialog" class="actions">
        <button class="primary">Close</button>
        {links}
      </form>
      {children}
    </dialog>
  );
}
