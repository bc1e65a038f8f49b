import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Shortcut } from './key-bindings.js';
import { useModule } from './use-module.js';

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

export function SettingsDialog({
  shortcuts = [],
  onClose,
}: {
  shortcuts?: readonly Shortcut[];
  onClose: () => void;
}): JSX.Element {
  const form = useModule(() => import('./settings-form.js'));
  return (
    <Dialog label="Settings" onClose={onClose}>
      {form instanceof Error ? (
        <p class="fault">The settings could not be loaded.</p>
      ) : (
        form && <form.SettingsForm shortcuts={shortcuts} />
      )}
    </Dialog>
  );
}
