import { useView } from './bridge';

/** One synthesised note. Times are in seconds, pitches in hertz. */
export interface Tone {
  pitch: number;
  /** The pitch that it slides to. */
  endPitch?: number;
  length: number;
  delay?: number;
  /** `noise` is a hiss round the pitch. */
  wave?: OscillatorType | 'noise';
  volume?: number;
}

const REST_AFTER_MS = 3_000;
const ATTACK_SECONDS = 0.008;

let audio: AudioContext | undefined;
let hiss: AudioBuffer | undefined;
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
  const { source, tuned } = voiceOf(context, wave);
  tuned.frequency.setValueAtTime(pitch, start);
  tuned.frequency.exponentialRampToValueAtTime(endPitch, start + length);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  tuned.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

function voiceOf(
  context: AudioContext,
  wave: OscillatorType | 'noise',
): { source: AudioScheduledSourceNode; tuned: OscillatorNode | BiquadFilterNode } {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return { source: oscillator, tuned: oscillator };
  }
  const source = new AudioBufferSourceNode(context, { buffer: (hiss ??= hissOf(context)) });
  const tuned = new BiquadFilterNode(context, { type: 'bandpass' });
  source.connect(tuned);
  return { source, tuned };
}

function hissOf({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}
