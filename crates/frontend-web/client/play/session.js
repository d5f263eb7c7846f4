// One run on screen: which scene is up (the run's, a page's or a show's), and when time passes.

import { widgetOf } from '../dom/view.js';
import { AwayError, api } from '../host/api.js';
import { listenToKeyboard } from '../input/keyboard.js';
import { listenToPointer } from '../input/pointer.js';
import { unreadSteps } from '../overlays/guide.js';
import { askFirst, isModalOpen, offerNewRun } from '../overlays/modal.js';
import { dropToasts, refuse, report, toast } from '../overlays/notices.js';
import { changeSettings, settings } from '../settings.js';
import { widgetsInReach } from '../widgets/render.js';
import { lead, shortcuts, timeControls, tools } from './chrome.js';
import { Line } from './line.js';
import { BEAT_MS, Metronome } from './metronome.js';
import { SceneView } from './scene-view.js';

const HINT = { do: 'hint' };
/** Autoplay waits this long between moves, so that they can be followed. */
const AUTOPLAY_MS = 450;
const PROBLEMS_MS = 4000;

/** @type {(command: Api.JsonValue | undefined) => boolean} */
const isAdvance = (command) => Object(command).do === 'advance';

/** @type {(widget: Api.Widget | undefined, command: Api.JsonValue) => boolean} */
const sends = (widget, command) =>
  widget?.action?.type === 'send' && JSON.stringify(widget.action.command) === JSON.stringify(command);

export class Session {
  /** The run as the host last reported it. @type {Api.Screen | undefined} */
  screen;
  /** The page that is open in its place. @type {Api.Scene | undefined} */
  page;
  /** The show that both are waiting for. @type {{ staged: boolean, paused: boolean } | undefined} */
  show;
  autoplay = false;
  /** @type {string[]} */
  problems = [];
  #metronome = new Metronome();
  #listening = new AbortController();
  #shownAt = 0;
  /** Counts changes of page, so that a slow one cannot open after the player has moved on. */
  #turn = 0;

  /**
   * @param {HTMLElement} root
   * @param {string} name
   */
  constructor(root, name) {
    this.line = new Line(root, name, (screen, command) => this.#receive(screen, command));
    /** @type {SceneView} */
    this.view = new SceneView(root, name, (action) => this.perform(action), (scene) => this.#surround(scene));
    const { signal } = this.#listening;
    const widgets = () => (this.view.scene ? widgetsInReach(this.view.scene) : []);
    listenToPointer(this.view.attention, signal);
    listenToKeyboard(this.view.attention, { widgets, shortcuts: () => shortcuts(this) }, signal);
    document.addEventListener('visibilitychange', () => this.#noticeHidden(), { signal });
    const timers = [setInterval(() => this.#beat(), BEAT_MS), setInterval(() => this.#watchContent(), PROBLEMS_MS)];
    signal.addEventListener('abort', () => timers.forEach(clearInterval));
    this.line.load();
  }

  close() {
    this.#listening.abort();
    this.#turn += 1;
    this.line.close();
    this.view.close();
    dropToasts((old) => Boolean(old.offer));
  }

  /** How time is passing, if it is. */
  get tempo() {
    const clock = this.page ? undefined : this.screen?.scene.clock;
    if (this.show?.staged) return { speed: settings.showSpeed, paused: this.show.paused, speeds: true, skippable: true };
    if (!clock) return undefined;
    return { speed: clock.speeds ? this.#metronome.speed : 1, paused: this.#metronome.paused, speeds: clock.speeds, skippable: false };
  }

  /** @param {Api.Action} action */
  perform(action) {
    switch (action.type) {
      case 'send':
        if (action.confirm) askFirst(action.confirm, 'Yes', () => this.#command(action.command));
        else this.#command(action.command);
        break;
      case 'open':
        this.#open(action.page);
        break;
      case 'close':
        this.#closePage();
        this.skipShow();
        break;
      case 'new_run':
        if (this.screen) offerNewRun(this.screen.run.game, 'This run stays saved, and you can return to it from the home screen.');
        break;
      case 'home':
        location.hash = '';
    }
  }

  /** Leaves the innermost thing that can be left. */
  back() {
    if (this.show) this.skipShow();
    else if (this.page) this.perform({ type: 'close' });
  }

  skipShow() {
    this.view.stage.stop();
    this.#endShow();
  }

  togglePause() {
    if (this.show?.staged) this.show.paused = !this.show.paused;
    else if (this.tempo) this.#metronome.paused = !this.#metronome.paused;
    this.#retime();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    if (this.show?.staged) changeSettings({ showSpeed: speed });
    else this.#metronome.speed = speed;
    this.#retime();
  }

  askHint() {
    if (!this.show) this.line.send({ ...HINT });
  }

  toggleAutoplay() {
    this.autoplay = !this.autoplay;
    if (this.autoplay) this.#metronome.paused = false;
    this.#retime();
  }

  /** @param {Api.Scene} scene */
  #surround(scene) {
    const run = /** @type {Api.Screen} */ (this.screen).run;
    const mode = this.show ? 'show' : this.page ? 'page' : run.pace;
    return { game: run.game, mode, steps: this.#steps(), lead: lead(this, scene), tools: tools(this, run), overStage: timeControls(this) };
  }

  #steps() {
    const { scene } = this.view;
    return this.screen && scene && !this.show && !this.autoplay ? unreadSteps(this.screen.run.game, scene) : [];
  }

  #retime() {
    this.view.stage.speed = this.show?.paused ? 0 : (this.tempo?.speed ?? 1);
    this.view.draw();
  }

  #closePage() {
    this.#turn += 1;
    this.page = undefined;
  }

  /** @param {Api.JsonValue} command */
  #command(command) {
    const interrupts = Boolean(this.show);
    const leavesPage = Boolean(this.page);
    this.#closePage();
    if (interrupts || leavesPage) this.skipShow();
    // During a show the controls on screen are out of date, so only what is still on offer goes out.
    const offered = () => this.screen && widgetsInReach(this.screen.scene).some((widget) => sends(widget, command));
    if (!interrupts || offered()) this.line.send(command);
  }

  /** @param {Api.JsonValue} request */
  async #open(request) {
    const turn = (this.#turn += 1);
    const page = await api.page(this.line.run, request).catch(report);
    if (!page || turn !== this.#turn || !this.screen) return;
    this.view.stage.stop();
    this.show = undefined;
    if (page.scene) this.page = page.scene;
    else if (page.widgets.length > 0) this.page = { ...this.screen.scene, dialog: page.widgets, clock: null };
    this.#present(page.show);
  }

  /** @type {(screen: Api.Screen, command?: Api.JsonValue) => void} */
  #receive(screen, command) {
    const hadDialog = Boolean(this.screen?.scene.dialog.length);
    this.screen = screen;
    if (screen.error) refuse(screen.error);
    if (screen.error && command === HINT) this.autoplay = false;
    if (screen.hint) {
      if (command === HINT) this.#autoplayMove(screen.hint[0]);
      else this.#showHint(...screen.hint);
      return;
    }
    if (command === undefined) {
      // Whoever comes back to a run needs a moment before it moves.
      this.#metronome.paused = Boolean(screen.scene.clock);
      this.autoplay = false;
      this.view.later.clear();
    }
    if (!isAdvance(command)) dropToasts((old) => Boolean(old.offer));
    if (!screen.scene.clock) this.#metronome.paused &&= screen.run.pace === 'waiting';
    if (screen.scene.dialog.length > 0 && !hadDialog && !isAdvance(command)) this.line.forget();
    if (screen.run.pace === 'won' || screen.run.pace === 'lost') this.autoplay = false;
    if (this.show) this.view.stage.stop();
    this.show = undefined;
    this.#present(this.page ? null : screen.show);
  }

  /**
   * Plays a show, before or on top of the scene that is due.
   * @param {Api.Show | null} show
   */
  #present(show) {
    const live = !this.page && this.screen?.scene.clock;
    if (show && show.length_ms > 0 && !live) {
      this.line.forget();
      this.show = { staged: Boolean(show.scene), paused: false };
      if (show.scene) {
        this.view.stage.stop();
        this.view.attention.select(undefined);
        this.view.show(show.scene);
      }
      this.view.stage.play(show, () => this.#endShow());
      this.#retime();
    } else {
      this.#endShow();
      if (show) this.view.stage.play(show);
    }
  }

  #endShow() {
    const scene = this.page ?? this.screen?.scene;
    this.show = undefined;
    this.#shownAt = performance.now();
    this.view.stage.speed = this.tempo?.speed ?? 1;
    if (scene) this.view.show(scene, scene.clock ? this.#metronome.glideMs : undefined);
  }

  /** @type {(command: Api.JsonValue, sentence: string) => void} */
  #showHint(command, sentence) {
    dropToasts((old) => Boolean(old.offer));
    toast(sentence, 'primary', isAdvance(command) ? undefined : { label: 'Do it', take: () => this.#command(command) });
    const element = [...this.view.root.querySelectorAll('[data-action]')].find((candidate) => sends(widgetOf(candidate), command));
    const glow = { outline: '3px solid var(--accent)', outlineOffset: '3px' };
    element?.animate([glow, { ...glow, outlineColor: 'transparent', outlineOffset: '9px' }], { duration: 800, iterations: 4 });
  }

  /** @param {Api.JsonValue} command */
  #autoplayMove(command) {
    const clock = this.screen?.scene.clock;
    if (!this.autoplay) return;
    if (clock && isAdvance(command)) this.#advance(clock);
    else this.line.send(command);
  }

  /** @param {Api.Clock} clock */
  #advance(clock) {
    const ticks = this.#metronome.due(clock);
    if (ticks > 0) this.line.send({ do: 'advance', ticks });
  }

  #beat() {
    const clock = this.screen?.scene.clock;
    const held = this.show || this.page || document.hidden || isModalOpen() || this.#steps().length > 0;
    const stopped = held || (clock && this.#metronome.paused);
    if (stopped || !clock) this.#metronome.rest();
    if (stopped || this.line.busy) return;
    if (this.autoplay && (clock || performance.now() - this.#shownAt > AUTOPLAY_MS)) this.line.send(HINT);
    else if (clock) this.#advance(clock);
  }

  #noticeHidden() {
    if (document.hidden && this.screen?.scene.clock) this.#metronome.paused = true;
    this.view.draw();
  }

  async #watchContent() {
    if (document.hidden || this.line.busy) return;
    const problems = await api.problems().catch((error) => void (error instanceof AwayError && !this.line.busy && this.line.load()));
    if (!problems || String(problems) === String(this.problems)) return;
    this.problems = problems;
    this.view.draw();
  }
}
