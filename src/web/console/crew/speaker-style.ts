/** For a speaker whom the mission gives no colour. */
const VOICES = ['green', 'blue', 'violet', 'white', 'amber'];

/** The name of the colour that a speaker is shown in. */
export const voiceOf = (name: string, color: string | null): string | undefined =>
  color?.toLowerCase() ??
  VOICES[Array.from(name).reduce((total, letter) => total + letter.charCodeAt(0), 0) % VOICES.length];
