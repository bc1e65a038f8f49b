/** A choice opens, and closes, without warning. A press that was meant for what was there before must do nothing. */

export const CHOICE_GUARD_MS = 1000;

/** A click, a tap or a key. */
export interface Press {
  /** When the button, the finger or the key went down, on the page's clock. */
  readonly beganMs: number;
  /** 2 for the second half of a double click, as in a click's `detail`. */
  readonly clicks: number;
}

/** `changedMs` is when a choice last opened, closed or moved its options. */
export const isDeliberate = ({ beganMs, clicks }: Press, changedMs: number): boolean =>
  clicks <= 1 && beganMs - changedMs >= CHOICE_GUARD_MS;

export const keyPress = ({ timeStamp }: Pick<Event, 'timeStamp'>): Press => ({
  beganMs: timeStamp,
  clicks: 0,
});

/** A click comes when the pointer is let go, so it dates from `downMs`. Enter and Space click with a `detail` of 0. */
export const clickPress = (click: Pick<MouseEvent, 'timeStamp' | 'detail'>, downMs: number): Press =>
  click.detail === 0 ? keyPress(click) : { beganMs: downMs, clicks: click.detail };
