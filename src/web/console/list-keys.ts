/** Which keys a focused drop-down list keeps for itself. The console has all the others. */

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
