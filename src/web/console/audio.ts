/** A few synthesised cues, and the crew's lines in the device's own voices. Both follow the player's events alone. */
import type { PlayerEvent } from '../../picture/types.js';
import { speaks, volume } from './settings.js';

type Note = readonly [startS: number, fromHz: number, toHz: number, seconds: number];

const TICK: readonly Note[] = [[0, 1400, 1400, 0.03]];
const ALARM: readonly Note[] = [0, 0.18, 0.36].map((startS) => [startS, 880, 620, 0.14]);
const THUD: readonly Note[] = [[0, 150, 40, 0.6]];

/** Most pressing first: a frame plays one at most. */
const CUES: readonly (readonly [PlayerEvent['type'], readonly Note[]])[] = [
  ['damaged', THUD],
  ['inbound', ALARM],
  ['hostile-act', ALARM],
  ['track-destroyed', THUD],
  [
    'choice',
    [
      [0, 660, 660, 0.15],
      [0.14, 880, 880, 0.3],
    ],
  ],
  ['fired', [[0, 180, 520, 0.25]]],
  [
    'seen-through',
    [
      [0, 990, 990, 0.1],
      [0.12, 740, 740, 0.25],
    ],
  ],
  [
    'painted',
    [
      [0, 1800, 1800, 0.06],
      [0.1, 1800, 1800, 0.06],
    ],
  ],
  ['ping', [[0, 1200, 1150, 0.7]]],
  ['track-new', [[0, 1040, 1040, 0.12]]],
  ['line', TICK],
  ['call', TICK],
];
const LOUDEST = 0.25;
const SILENT = 0.0001;
/** Under compression, cues would run together. */
const LEAST_GAP_S = 0.3;

let context: AudioContext | undefined;
let quietUntilS = 0;

/** A browser starts sound only during a press, and Safari stops it again after a call or a locked screen. */
function wakeAudio(): void {
  if (volume.value === 0 || !('AudioContext' in window)) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

for (const type of ['click', 'keydown', 'input']) addEventListener(type, wakeAudio, { capture: true });

export function sound(events: readonly Pick<PlayerEvent, 'type'>[]): void {
  const notes = volume.value > 0 && CUES.find(([cued]) => events.some(({ type }) => type === cued))?.[1];
  const audio = context;
  if (!notes || !audio) return;
  if (audio.currentTime < quietUntilS && (notes === TICK || audio.state !== 'running')) return;
  const beginS = Math.max(audio.currentTime, quietUntilS);
  if (beginS > audio.currentTime + LEAST_GAP_S) return;
  quietUntilS = beginS + LEAST_GAP_S;
  for (const [offsetS, fromHz, toHz, seconds] of notes) {
    const [tone, level, startS] = [
      new OscillatorNode(audio, { type: 'triangle' }),
      new GainNode(audio),
      beginS + offsetS,
    ];
    tone.frequency.setValueAtTime(fromHz, startS).exponentialRampToValueAtTime(toHz, startS + seconds);
    level.gain
      .setValueAtTime(LOUDEST * volume.value, startS)
      .exponentialRampToValueAtTime(SILENT, startS + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(startS);
    tone.stop(startS + seconds);
  }
}

/** Only these, since any other voice would send the mission's text to another host. */
export const localVoices = (): SpeechSynthesisVoice[] =>
  'speechSynthesis' in window
    ? speechSynthesis
        .getVoices()
        .filter(({ localService, lang }) => localService && lang.startsWith(document.documentElement.lang))
    : [];

const cast: string[] = [];

export function speak(events: readonly PlayerEvent[]): void {
  const said = speaks.value
    ? events.findLast(
        (event) =>
          event.type === 'line' || event.type === 'choice' || (event.type === 'call' && event.urgent),
      )
    : undefined;
  const voices = said ? localVoices() : [];
  if (!said || !('speaker' in said) || voices.length === 0) return;
  if (!cast.includes(said.speaker.name)) cast.push(said.speaker.name);
  const part = cast.indexOf(said.speaker.name);
  // A voice that has fallen behind the game is worse than none.
  if (said.type !== 'line' || speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(said.text), {
      voice: voices[part % voices.length],
      pitch: 0.8 + 0.15 * (part % 4),
      rate: 1.1,
      volume: volume.value,
    }),
  );
}
