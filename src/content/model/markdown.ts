import { micromark } from 'micromark';

/** An image would be a request to a host of the author's choosing. Micromark escapes raw HTML by itself. */
const NO_IMAGES = { disable: { null: ['labelStartImage'] } };

export const htmlOf = (markdown: string): string => micromark(markdown, { extensions: [NO_IMAGES] });
