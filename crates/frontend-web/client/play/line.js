// The line to one run: commands go out in order, one at a time, each with the hash of the last answer.

import { setWaiting } from '../dom/waiting.js';
import { AwayError, api } from '../host/api.js';
import { attend, report, setAway } from '../overlays/notices.js';

const RETRY_MS = 1000;

/**
 * A command, and how to treat it.
 * @typedef {object} Order
 * @property {Api.JsonValue} command
 * @property {'player' | 'clock' | 'autoplay' | 'hold'} from One from a `hold` keeps the game in line with the keys.
 * @property {() => boolean} [isStillMeant] Asked if the screen may have changed while the order waited.
 */
/**
 * @typedef {object} Listener
 * @property {(screen: Api.Screen, order?: Order) => void} receive Without an order, the run was read anew.
 * @property {() => void} stall Called when an answer is overdue.
 */

export class Line {
  /** Whether a request is out, or the host is away. */
  busy = false;
  /** @type {Order[]} */
  #waiting = [];
  #hash = '';
  #stalled = false;
  #closed = false;

  /**
   * @param {HTMLElement} root
   * @param {string} run
   * @param {Listener} listener
   */
  constructor(root, run, listener) {
    this.root = root;
    this.run = run;
    this.listener = listener;
  }

  close() {
    this.#closed = true;
    setAway(false);
  }

  /** @param {Order} order */
  send(order) {
    if (!this.busy) this.#dispatch(order);
    // What is pressed on a frozen screen must not all happen when it thaws.
    else if (!this.#stalled || order.from === 'hold') this.#waiting.push(order);
  }

  /** Drops the commands that have not gone out: they were meant for a screen that has passed. */
  forget() {
    this.#waiting = this.#waiting.filter(({ from }) => from === 'hold');
  }

  /** Reads the run, waiting for the host if it is away. A run that cannot be read leads home. */
  async load() {
    this.#setBusy(true);
    const screen = await attend(api.screen(this.run)).catch((/** @type {Error} */ error) => error);
    if (this.#closed) return;
    this.#waiting = [];
    setAway(screen instanceof AwayError);
    if (screen instanceof AwayError) {
      setTimeout(() => this.load(), RETRY_MS);
    } else if (screen instanceof Error) {
      report(screen);
      location.replace('#');
    } else {
      this.#take(screen);
    }
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.busy = busy;
    setWaiting(this.root, 'answer', busy);
  }

  #stall() {
    this.#stalled = true;
    this.forget();
    if (!this.#closed) this.listener.stall();
  }

  /** @param {Order} order */
  async #dispatch(order) {
    this.#setBusy(true);
    const asked = api.act(this.run, order.command, this.#hash);
    const screen = await attend(asked, () => this.#stall()).catch((/** @type {Error} */ error) => error);
    if (this.#closed) return;
    if (screen instanceof Error) {
      // The command may or may not have been carried out, so it is never sent again.
      if (!(screen instanceof AwayError)) report(screen);
      this.load();
      return;
    }
    if (screen.stale) this.#waiting = [];
    this.#take(screen, screen.stale ? undefined : order);
  }

  /** @type {(screen: Api.Screen, order?: Order) => void} */
  #take(screen, order) {
    this.#hash = screen.hash;
    this.#stalled = false;
    try {
      // The line stays busy meanwhile, so that what the listener sends goes behind what is waiting.
      this.listener.receive(screen, order);
    } finally {
      this.#waiting = this.#waiting.filter(({ isStillMeant }) => isStillMeant?.() ?? true);
      const next = this.#waiting.shift();
      if (next) this.#dispatch(next);
      else this.#setBusy(false);
    }
  }
}
