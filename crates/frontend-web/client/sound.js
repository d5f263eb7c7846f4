// Short synthesised sounds.

import { settings } from './settings.js';

/** @typedef {[wave: OscillatorType, fromHz: number, toHz: number, delay: number, length: number, gain: number]} Note */

/** @type {(pitches: number[], step: number, length: number) => Note[]} */
const tune = (pitches, step, length) => pitches.map((hz, place) => ['triangle', hz, hz, place * step, length, 0.5]);

/** @type {Record<Api.Sound | 'hit' | 'critical' | 'cast' | 'death' | 'refusal', Note[]>} */
const SOUNDS = {
  coin: [['sine', 1319, 1319, 0, 0.08, 0.35], ['sine', 1976, 1976, 0.06, 0.25, 0.3]],
  shuffle: [0, 1, 2, 3].map((card) => ['triangle', 900 + card * 120, 300, card * 0.04, 0.04, 0.3]),
  place: [['sine', 260, 110, 0, 0.1, 0.8]],
  upgrade: tune([523, 659, 784, 1047], 0.06, 0.3),
  victory: tune([392, 523, 659, 784, 1047], 0.11, 0.55),
  defeat: tune([392, 311, 262, 196], 0.2, 0.6),
  alarm: [0, 0.3].map((delay) => ['sawtooth', 147, 196, delay, 0.26, 0.22]),
  hit: [['triangle', 190, 60, 0, 0.07, 0.4]],
  critical: [['square', 240, 50, 0, 0.13, 0.2]],
  cast: [['sine', 420, 1100, 0, 0.2, 0.22]],
  death: [['sawtooth', 170, 40, 0, 0.25, 0.14]],
  refusal: [['triangle', 196, 165, 0, 0.14, 0.45]],
};

const VOLUME = 0.22;
/** A crowd of equal sounds is heard as one. */
const GAP_MS = 90;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  const now = performance.now();
  if (settings.muted || !navigator.userActivation?.hasBeenActive) return;
  if (now - (lastPlayed.get(name) ?? -GAP_MS) < GAP_MS) return;
  lastPlayed.set(name, now);
  audio ??= new AudioContext();
  for (const [type, fromHz, toHz, delay, length, gain] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const voice = new OscillatorNode(audio, { type });
    const envelope = new GainNode(audio, { gain: 0 });
    voice.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + length);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain * VOLUME, start + 0.006);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
    voice.connect(envelope).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}
