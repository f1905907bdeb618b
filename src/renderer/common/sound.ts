import { useView } from './bridge';

/** One synthesised note. Times are in seconds, pitches in hertz. */
export interface Tone {
  pitch: number;
  /** The pitch that it slides to. */
  endPitch?: number;
  length: number;
  delay?: number;
  wave?: OscillatorType;
  volume?: number;
}

const REST_AFTER_MS = 3_000;
const ATTACK_SECONDS = 0.008;

let audio: AudioContext | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

export function playSound(tones: readonly Tone[]): void {
  if (useView('shell').value.preferences.muted) return;
  if (audio) return playOn(audio, tones);
  // Opening the sound device stops the page for several frames, so the move is drawn first.
  requestIdleCallback(() => playOn((audio ??= new AudioContext()), tones));
}

function playOn(context: AudioContext, tones: readonly Tone[]): void {
  void context.resume();
  for (const tone of tones) playTone(context, tone);
  // A running audio context uses CPU even in silence.
  clearTimeout(resting);
  resting = setTimeout(() => void context.suspend(), REST_AFTER_MS);
}

function playTone(context: AudioContext, tone: Tone): void {
  const { pitch, endPitch = pitch, length, delay = 0, wave = 'sine', volume = 0.08 } = tone;
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: wave });
  oscillator.frequency.setValueAtTime(pitch, start);
  oscillator.frequency.exponentialRampToValueAtTime(endPitch, start + length);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}
