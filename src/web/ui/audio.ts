/** A few synthesised cues, and the crew's lines in the device's own voices. Both follow only what the player is shown. */
import type { PlayerEvent } from '../../picture/types.js';
import type { Cue, Note } from './cue.js';
import { speaks, volume } from './settings.js';

const LOUDEST = 0.25;
/** The filter takes most of the noise's power. */
const NOISE_BOOST = 2;
const SILENT = 0.0001;
/** Under compression, cues would run together. */
const LEAST_GAP_S = 0.3;

let context: AudioContext | undefined;
let hiss: AudioBuffer | undefined;
let quietUntilS = 0;

/** A browser starts sound only during a press, and Safari stops it again after a call or a locked screen. */
function wakeAudio(): void {
  if (volume.value === 0 || !('AudioContext' in window)) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

for (const type of ['click', 'keydown', 'input']) addEventListener(type, wakeAudio, { capture: true });

function hissOf({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: sampleRate }, () => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}

function play(
  audio: AudioContext,
  [voice, offsetS, fromHz, toHz, seconds]: Note,
  beginS: number,
  out: AudioNode,
): void {
  const [startS, endS] = [beginS + offsetS, beginS + offsetS + seconds];
  const pitched =
    voice === 'tone'
      ? new OscillatorNode(audio, { type: 'triangle' })
      : new BiquadFilterNode(audio, { type: 'lowpass' });
  const source =
    pitched instanceof OscillatorNode
      ? pitched
      : new AudioBufferSourceNode(audio, { buffer: (hiss ??= hissOf(audio)), loop: true });
  const level = new GainNode(audio);
  pitched.frequency.setValueAtTime(fromHz, startS).exponentialRampToValueAtTime(toHz, endS);
  level.gain
    .setValueAtTime(LOUDEST * volume.value * (voice === 'noise' ? NOISE_BOOST : 1), startS)
    .exponentialRampToValueAtTime(SILENT, endS);
  if (source !== pitched) source.connect(pitched);
  pitched.connect(level).connect(out);
  source.start(startS);
  source.stop(endS);
}

export function playCue(cue: Cue | undefined): void {
  const audio = context;
  if (!cue || !audio || volume.value === 0) return;
  if (audio.currentTime < quietUntilS && (cue.isSlight || audio.state !== 'running')) return;
  const beginS = Math.max(audio.currentTime, quietUntilS);
  if (beginS > audio.currentTime + LEAST_GAP_S) return;
  quietUntilS = beginS + LEAST_GAP_S;
  const out = new StereoPannerNode(audio, { pan: cue.pan });
  out.connect(audio.destination);
  for (const note of cue.notes) play(audio, note, beginS, out);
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
