import type { JSX, TargetedEvent, TargetedKeyboardEvent } from 'preact';
import { useRef } from 'preact/hooks';

export interface Action {
  readonly name: string;
  readonly about?: string | undefined;
  readonly run: () => void;
}

/** On a closed menu these step to another option, which the browser reports as a pick: arrows, paging keys, letters. */
const STEPPING_KEY = /^(Arrow\w+|Home|End|Page\w+|\S)$/;

/** A menu of things to do. A pick from the open list acts at once. While it is closed, keys only step, and Enter acts. */
export function ActionMenu({
  label,
  actions,
  ...attributes
}: {
  /** Its accessible name, and what it shows while it is closed. Speech input needs the two to agree. */
  label: string;
  actions: readonly Action[];
  class?: string;
  disabled?: boolean;
}): JSX.Element {
  const isStepping = useRef(false);

  function reset({ currentTarget }: TargetedEvent<HTMLSelectElement>): void {
    currentTarget.selectedIndex = 0;
  }

  function act(event: TargetedEvent<HTMLSelectElement>): void {
    const action = actions[event.currentTarget.selectedIndex - 1];
    reset(event);
    action?.run();
  }

  function onKey(event: TargetedKeyboardEvent<HTMLSelectElement>): void {
    if (STEPPING_KEY.test(event.key) && !event.altKey) {
      isStepping.current = true;
      // On a Mac an arrow opens the list, and the pick that comes later is a real one.
      setTimeout(() => (isStepping.current = false));
    } else if (event.key === 'Enter' && event.currentTarget.selectedIndex > 0) {
      event.preventDefault();
      act(event);
    } else if (event.key !== 'Shift') reset(event);
  }

  return (
    <select
      {...attributes}
      aria-label={label}
      onKeyDown={onKey}
      // A letter steps on this event, which may come a turn later than the key's going down.
      onKeyPress={onKey}
      onChange={(event) => isStepping.current || act(event)}
      // The open list reports no pick of the option that it opened on.
      onPointerDown={reset}
      onBlur={reset}
    >
      <option value="">{label}…</option>
      {actions.map(({ name, about }, index) => (
        <option key={index} title={about}>
          {name}
        </option>
      ))}
    </select>
  );
}
