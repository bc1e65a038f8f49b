/** The keys that work anywhere on the console. */
import { commitCommands, fireCommands, issue, plantCommands, resolveCommands } from './commands.js';
import { warfareCommands } from './warfare-commands.js';
import { answerWarning, give, select, setPace, type Session } from './session.js';

export const COMPRESSIONS = [1, 4, 16, 64];

/** A digit meant for the clock must not answer a choice that opened under the player's finger. */
const CHOICE_GUARD_MS = 1000;

export const choose = (session: Session, optionId: string): void =>
  give(session, { intent: 'dialogue:choose', payload: { optionId } });

function pressDigit(session: Session, digit: number): void {
  const options = session.picture.value.dialogue?.options ?? [];
  const [option, compression] = [options[digit - 1], COMPRESSIONS[digit - 1]];
  if (options.length === 0 && compression) setPace(session, { compression, paused: false });
  if (option && performance.now() - session.choiceOpenedMs > CHOICE_GUARD_MS) choose(session, option.id);
}

function backOut(session: Session): void {
  const { warning, stationing, isPlotting, showsStories } = session;
  if (warning.value) answerWarning(session, false);
  else if (stationing.value !== null) stationing.value = null;
  else if (isPlotting.value) isPlotting.value = false;
  else if (showsStories.value) showsStories.value = false;
  else select(session, null);
}

function actionFor(
  session: Session,
  { key, code, shiftKey, target }: KeyboardEvent,
): (() => void) | undefined {
  const { isPlotting, pace } = session;
  // By position, since some layouts need Shift for their digits.
  const digit = /^Digit([1-9])$/.exec(code)?.[1] ?? /^[1-9]$/.exec(key)?.[0];
  if (digit) return () => pressDigit(session, Number(digit));
  if (key === ' ' && !(target instanceof HTMLButtonElement))
    return () => setPace(session, { paused: !pace.value.paused });
  if (key === 'Enter' && session.warning.value && !(target instanceof HTMLButtonElement))
    return () => answerWarning(session, true);
  if (key === 'Escape') return () => backOut(session);

  // A layout with no Latin letters falls back on where the key sits.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
  if (!letter) return undefined;
  const commands = [resolveCommands, commitCommands, fireCommands, plantCommands, warfareCommands].flatMap(
    (list) => list(session),
  );
  const command = commands.find(({ shortcut }) => shortcut === (shiftKey ? `Shift+${letter}` : letter));
  if (command) return () => issue(session, command);
  const toggled = { C: isPlotting, U: session.showsGear, T: session.showsHeat, M: session.showsStories }[
    letter
  ];
  return toggled && (() => (toggled.value = !toggled.value));
}

export function pressKey(session: Session, event: KeyboardEvent): void {
  const isElsewhere = event.target instanceof Element && event.target.closest('select, dialog');
  if (event.ctrlKey || event.metaKey || event.altKey || isElsewhere) return;
  const action = actionFor(session, event);
  if (!action) return;
  event.preventDefault();
  // A held key must not empty a magazine.
  if (!event.repeat) action();
}
