/** The keys that work anywhere on the console. */
import { nameOfKey, SPACE, usualOf, type Shortcut } from '../ui/key-bindings.js';
import { isDeliberate, keyPress, type Press } from './crew/choice-guard.js';
import {
  commitCommands,
  fireCommands,
  issue,
  plantCommands,
  resolveCommands,
  stationCommands,
} from './orders/commands.js';
import { isListKey, POINTED_LIST } from '../ui/select-keys.js';
import { markActionFor, RULER_KEY, toggleMarking } from './orders/marking.js';
import {
  answerWarning,
  closeSheets,
  isSheetOpen,
  questionOf,
  giveOrder,
  select,
  setPace,
  takeOffer,
  type Session,
} from './session.js';
import { hasLetterKeys } from '../ui/settings.js';
import { emissionCommands, silenceCommands } from './orders/emission-commands.js';
import { flightCommands } from './orders/flight-commands.js';
import { warfareCommands } from './orders/warfare-commands.js';

export const COMPRESSIONS = [1, 4, 16, 64];

export function choose(session: Session, optionId: string, press: Press): void {
  if (isDeliberate(press, session.choiceChangedMs))
    giveOrder(session, { intent: 'dialogue:choose', payload: { optionId } });
}

/** All that a key can be bound to, on this ship. */
export function shortcutsOf(session: Session): Shortcut[] {
  const { pace, picture, showsGear, showsHeat, showsDisguises } = session;
  const { ownship, warfare } = picture.value;
  const commands = [
    resolveCommands,
    stationCommands,
    commitCommands,
    fireCommands,
    plantCommands,
    warfareCommands,
    emissionCommands,
    silenceCommands,
    flightCommands,
  ].flatMap((list) => list(session));
  const toggles = [
    ...(ownship.plant ? [['U', 'Gear', showsGear] as const, ['T', 'Heat', showsHeat] as const] : []),
    ...(warfare.stories.length > 0 ? [['M', 'Disguise', showsDisguises] as const] : []),
  ];
  return [
    ...commands.flatMap((command) =>
      command.shortcut
        ? {
            shortcut: command.shortcut,
            label: command.fullLabel ?? command.label,
            act: () => issue(session, command),
          }
        : [],
    ),
    ...toggles.map(([shortcut, label, shows]) => ({
      shortcut,
      label,
      act: () => void (shows.value = !shows.value),
    })),
    { shortcut: 'C', label: 'Plot', act: () => toggleMarking(session, 'course') },
    { shortcut: RULER_KEY, label: 'Ruler', act: () => toggleMarking(session, 'ruler') },
    { shortcut: 'N', label: 'Skip', act: () => setPace(session, { isSkipping: true, paused: false }) },
    { shortcut: SPACE, label: 'Pause', act: () => setPace(session, { paused: !pace.value.paused }) },
  ];
}

function pressDigit(session: Session, digit: number, press: Press): void {
  const options = session.picture.value.dialogue?.options ?? [];
  const [option, compression] = [options[digit - 1], COMPRESSIONS[digit - 1]];
  if (options.length === 0 && compression) setPace(session, { compression, paused: false });
  if (option) choose(session, option.id, press);
}

function takeBackLast(session: Session): void {
  const last = session.picture.value.waiting.at(-1);
  if (last) takeOffer(session, last);
}

function backOut(session: Session): void {
  const { marking } = session;
  if (questionOf(session)) answerWarning(session, false);
  else if (marking.value) marking.value = null;
  else if (isSheetOpen(session)) closeSheets(session);
  else select(session, null);
}

function actionFor(session: Session, event: KeyboardEvent): (() => void) | undefined {
  const { key, code, shiftKey, target } = event;
  const isOnControl = target instanceof Element && target.closest('button, a, summary') !== null;
  if (key === 'Escape') return () => backOut(session);
  // The warning's own buttons keep their usual meaning for Enter.
  const isOnWarning = target instanceof Element && target.closest('.warning') !== null;
  if (key === 'Enter' && questionOf(session) && !isOnWarning) return () => answerWarning(session, true);
  if (key === 'Backspace') return () => takeBackLast(session);
  const markAction = markActionFor(session, event, target instanceof HTMLCanvasElement);
  if (markAction) return markAction;
  const name = nameOfKey(event);
  if (name === SPACE ? isOnControl : !hasLetterKeys.value) return undefined;
  // By position, since some layouts need Shift for their digits.
  const digit = /^Digit([1-9])$/.exec(code)?.[1] ?? /^[1-9]$/.exec(key)?.[0];
  if (digit) return () => pressDigit(session, Number(digit), keyPress(event));
  const usual = name && usualOf(name);
  return usual
    ? shortcutsOf(session).find(({ shortcut }) => shortcut === (shiftKey ? `Shift+${usual}` : usual))?.act
    : undefined;
}

export function pressKey(session: Session, event: KeyboardEvent): void {
  const isElsewhere =
    event.target instanceof Element &&
    event.target.closest(
      isListKey(event.key) && !(event.key === 'Enter' && questionOf(session))
        ? `select:not(${POINTED_LIST}), dialog`
        : 'dialog',
    );
  if (event.ctrlKey || event.metaKey || event.altKey || isElsewhere) return;
  const action = actionFor(session, event);
  if (!action) return;
  event.preventDefault();
  // An arrow that moves the mark must not pan the scope as well.
  if (event.key.startsWith('Arrow')) event.stopPropagation();
  // A held key must not empty a magazine.
  if (!event.repeat || event.key.startsWith('Arrow')) action();
}
