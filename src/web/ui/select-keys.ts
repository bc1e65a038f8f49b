/** Which keys a focused drop-down list keeps for itself. The console has all the others. */

/** Marks a list that was opened with the pointer. Its user expects Space to pause, and not to open it again. */
export const POINTED = 'data-pointed';
export const POINTED_LIST = `select[${POINTED}]`;

const LIST_KEYS = /^(Arrow\w+|Home|End|PageUp|PageDown|Enter| )$/;

export const isListKey = (key: string): boolean => LIST_KEYS.test(key);

/** A list would jump to the entry that starts with this character, and so change the weapon. */
export const isTypeAhead = ({
  key,
  ctrlKey,
  metaKey,
  altKey,
}: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey'>): boolean =>
  key.length === 1 && !isListKey(key) && !ctrlKey && !metaKey && !altKey;
