// The expert bot's advice: one hint on request, or Autoplay, which follows them all.

import { widgetOf } from '../dom/view.js';
import { askFirst } from '../overlays/modal.js';
import { dropToasts, toast } from '../overlays/notices.js';

/** @import { Line } from './line.js' */

const HINT = { do: 'hint' };
/** Autoplay waits this long between moves, so that they can be followed. */
const AUTOPLAY_MS = 450;
const AUTOPLAY_QUESTION =
  'Autoplay lets the expert bot play this run until you switch it off. It spends your gold and makes your choices, and that cannot be undone.';
const GLOW = { outline: '3px solid var(--accent)', outlineOffset: '3px' };
const GLOW_FADED = { ...GLOW, outlineColor: 'transparent', outlineOffset: '9px' };

/** @type {(command: Api.JsonValue) => boolean} */
const isAdvance = (command) => Object(command).do === 'advance';

/** @type {(widget: Api.Widget | undefined, command: Api.JsonValue) => boolean} */
const sends = (widget, command) =>
  widget?.action?.type === 'send' && JSON.stringify(widget.action.command) === JSON.stringify(command);

export class Advice {
  autoplay = false;
  #sceneShownAt = 0;

  /**
   * @param {Line} line
   * @param {{ obey(command: Api.JsonValue): void, advance(): boolean }} run `advance` is false if there is no clock.
   */
  constructor(line, run) {
    this.line = line;
    this.run = run;
  }

  askHint() {
    this.line.send({ command: HINT, from: 'player' });
  }

  /** @type {(command: Api.JsonValue, sentence: string) => void} */
  showHint(command, sentence) {
    this.withdrawHint();
    const take = () => {
      this.withdrawHint();
      this.run.obey(command);
    };
    toast(sentence, 'primary', isAdvance(command) ? undefined : { label: 'Do it', take });
    const element = [...this.line.root.querySelectorAll('[data-action]')].find((candidate) => sends(widgetOf(candidate), command));
    element?.animate([GLOW, GLOW_FADED], { duration: 800, iterations: 4 });
  }

  /** A hint is good only for the screen that it was given on. */
  withdrawHint() {
    dropToasts((old) => Boolean(old.offer));
  }

  /** @param {() => void} started */
  offerAutoplay(started) {
    askFirst(AUTOPLAY_QUESTION, 'Start Autoplay', () => {
      this.autoplay = true;
      started();
    });
  }

  noteNewScene() {
    this.#sceneShownAt = performance.now();
  }

  /** Asks for Autoplay's next move, if it is time. @param {boolean} isRealTime */
  step(isRealTime) {
    if (isRealTime || performance.now() - this.#sceneShownAt > AUTOPLAY_MS) this.line.send({ command: HINT, from: 'autoplay' });
  }

  /** Makes the move that `step` asked for. @param {Api.JsonValue} command */
  follow(command) {
    if (!this.autoplay) return;
    // The expert would leap ahead, so time passes by the clock instead.
    if (isAdvance(command) && this.run.advance()) return;
    this.line.send({ command, from: 'autoplay' });
  }
}
