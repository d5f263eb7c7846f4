// The line to one run: commands go out in order, one at a time, each with the hash of the last answer.

import { AwayError, api } from '../host/api.js';
import { report, setAway } from '../overlays/notices.js';

const RETRY_MS = 1000;

export class Line {
  /** @type {Api.JsonValue[]} */
  #waiting = [];
  #hash = '';
  #closed = false;

  /**
   * @param {HTMLElement} root
   * @param {string} run
   * @param {(screen: Api.Screen, command?: Api.JsonValue) => void} receive Without a command, the run was read anew.
   */
  constructor(root, run, receive) {
    this.root = root;
    this.run = run;
    this.receive = receive;
  }

  /** Whether a request is out, or the host is away. The page says so too, for whoever drives it. */
  get busy() {
    return this.root.hasAttribute('data-waiting');
  }

  set busy(busy) {
    this.root.toggleAttribute('data-waiting', busy);
  }

  close() {
    this.#closed = true;
    setAway(false);
  }

  /** @param {Api.JsonValue} command */
  send(command) {
    this.#waiting.push(command);
    this.#sendWaiting();
  }

  /** Drops the commands that have not gone out: they were meant for a screen that has passed. */
  forget() {
    this.#waiting = [];
  }

  /** Reads the run, waiting for the host if it is away. A run that cannot be read leads home. */
  async load() {
    this.busy = true;
    const screen = await api.screen(this.run).catch((/** @type {Error} */ error) => error);
    if (this.#closed) return;
    this.forget();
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

  async #sendWaiting() {
    const command = this.busy ? undefined : this.#waiting.shift();
    if (command === undefined) return;
    this.busy = true;
    const screen = await api.act(this.run, command, this.#hash).catch((/** @type {Error} */ error) => error);
    if (this.#closed) return;
    if (screen instanceof Error) {
      // The command may or may not have been carried out, so it is never sent again.
      if (!(screen instanceof AwayError)) report(screen);
      this.load();
      return;
    }
    if (screen.stale) this.forget();
    this.#take(screen, screen.stale ? undefined : command);
    this.#sendWaiting();
  }

  /** @type {(screen: Api.Screen, command?: Api.JsonValue) => void} */
  #take(screen, command) {
    this.#hash = screen.hash;
    this.busy = false;
    this.receive(screen, command);
  }
}
