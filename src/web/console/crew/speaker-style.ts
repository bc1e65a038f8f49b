/** For a speaker whom the mission gives no colour. */
const COLOURS = ['green', 'blue', 'violet', 'white', 'amber'];

/** The name of the colour that a speaker is shown in. */
export const speakerColourOf = (name: string, color: string | null): string | undefined =>
  color?.toLowerCase() ??
  COLOURS[Array.from(name).reduce((total, letter) => total + letter.charCodeAt(0), 0) % COLOURS.length];
