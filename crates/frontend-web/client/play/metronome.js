// Turns time on the wall into ticks for a real-time game.

import { clamp } from '../numbers.js';

export const BEAT_MS = 100;
/** After a stall the game catches up by no more than this, so that the player never loses sight of it. */
const LONGEST_DEBT_MS = 300;

export class Metronome {
  speed = 1;
  paused = false;
  /** How long tokens should take to reach their places: a little over the time between two scenes. */
  glideMs = BEAT_MS * 1.2;
  #countedAt = performance.now();
  #debtMs = 0;

  /** Lets time go by uncounted. */
  rest() {
    this.#countedAt = performance.now();
  }

  /**
   * The ticks that have come due since the last call.
   * @param {Api.Clock} clock
   */
  due(clock) {
    const passed = Math.min(performance.now() - this.#countedAt, LONGEST_DEBT_MS);
    const tickMs = Math.max(clock.tick_ms, 1);
    this.rest();
    this.glideMs += (clamp(passed, BEAT_MS, LONGEST_DEBT_MS) * 1.2 - this.glideMs) * 0.3;
    this.#debtMs += passed * (clock.speeds ? this.speed : 1);
    const ticks = Math.floor(this.#debtMs / tickMs);
    this.#debtMs -= ticks * tickMs;
    return ticks;
  }
}
