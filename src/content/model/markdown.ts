import { micromark } from 'micromark';

/** Images are disabled, as they would contact a host of the author's choice. Micromark escapes raw HTML. */
const NO_IMAGES = { disable: { null: ['labelStartImage'] } };

export const htmlOf = (markdown: string): string => micromark(markdown, { extensions: [NO_IMAGES] });
