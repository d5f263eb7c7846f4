// Draws a scene: its regions around the stage, its dialog, and the detail of what has the player's attention.

import { control } from '../dom/controls.js';
import { applyTheme } from '../dom/theme.js';
import { h, patch, picture, widgetOf } from '../dom/view.js';
import { Attention, GROUP, detailOf } from '../input/attention.js';
import { placeBeside } from '../overlays/floating.js';
import { coachMark, pointCoachMark } from '../overlays/guide.js';
import { Stage } from '../stage/stage.js';
import { drawAll, widgetsInReach } from '../widgets/render.js';
import { LaterPages } from './later.js';

/** @import { Child } from '../dom/view.js' */
/** @import { Context } from '../widgets/render.js' */
/**
 * What a session adds around a scene.
 * @typedef {{ game: string, lead: Child[], tools: Child[], overStage: Child[], steps: Api.Widget[], mode: string }} Surround
 */

/** How long tokens take to reach their places in a scene that no clock drives. */
const GLIDE_MS = 140;

export class SceneView {
  stage = new Stage();
  /** @type {Api.Scene | undefined} */
  scene;
  /** @type {Context['memory']} */
  #memory = new Map();
  /** Whether the dialog is tucked away, so that the player can see what is under it. */
  #peeking = false;
  #hasInspector = false;

  /**
   * @param {HTMLElement} root
   * @param {string} run
   * @param {(action: Api.Action) => void} perform
   * @param {(scene: Api.Scene) => Surround} surround
   */
  constructor(root, run, perform, surround) {
    this.root = root;
    this.surround = surround;
    this.attention = new Attention(root, (action) => this.#peeking || perform(action), () => this.draw());
    this.later = new LaterPages(run, () => this.draw());
  }

  close() {
    this.scene = undefined;
    this.stage.close();
    this.later.clear();
  }

  /** @type {(scene: Api.Scene, glideMs?: number) => void} */
  show(scene, glideMs = GLIDE_MS) {
    const opensDialog = scene.dialog.length > 0 && !this.scene?.dialog.length;
    if (scene.title !== this.scene?.title) document.title = `${scene.title} · Reliquary`;
    this.scene = scene;
    this.#peeking = false;
    this.#hasInspector = widgetsInReach(scene).some(({ kind }) => kind.type === 'inspector');
    applyTheme(scene.theme);
    this.stage.set(scene.stage, glideMs);
    this.draw();
    if (opensDialog) /** @type {HTMLElement | null} */ (this.root.querySelector('.dialog input') ?? this.root.querySelector('.dialog'))?.focus();
  }

  /** @type {(place: string, inspected?: Api.Widget[]) => Context} */
  context(place, inspected = []) {
    const later = this.later.get.bind(this.later);
    return { place, inspected, later, memory: this.#memory, redraw: () => this.draw(), live: Boolean(this.scene?.clock) };
  }

  draw() {
    const { scene, attention } = this;
    if (!scene) return;
    const surround = this.surround(scene);
    const told = () => JSON.stringify([detailOf(attention.selected), detailOf(attention.hovered)]);
    attention.prune();
    const before = told();
    this.#drawOnce(scene, surround);
    // Details are read from the elements, so an update may have changed or removed what was just shown.
    attention.prune();
    if (told() !== before) this.#drawOnce(scene, surround);
    attention.mark();
    pointCoachMark(this.root, surround.steps[0]);
  }

  /** Shares out the selected and the hovered thing between the inspector, a pinned popover and a tooltip. */
  #details() {
    const { selected, hovered, target, dragging } = this.attention;
    const inspectable = this.#hasInspector && widgetOf(hovered)?.detail && !hovered?.matches('.inspector *, .button, .stat, .bar, .pip');
    const inspected = this.#hasInspector ? (selected ?? (inspectable ? hovered : undefined)) : undefined;
    const pinned = this.#hasInspector || dragging || !widgetOf(selected)?.detail ? undefined : selected;
    // A group has room to write its offer across itself.
    const preview = target?.matches(GROUP) ? undefined : this.attention.acceptance(target)?.preview;
    const tip = preview ? target : hovered === inspected || hovered === pinned ? undefined : hovered;
    return { inspected: detailOf(inspected), pinned, tip, tipped: preview ?? detailOf(tip), urgent: Boolean(preview) };
  }

  /** @type {(scene: Api.Scene, surround: Surround) => void} */
  #drawOnce(scene, { game, lead, tools, overStage, steps, mode }) {
    const { inspected, pinned, tip, tipped, urgent } = this.#details();
    const { stage } = scene;
    const hasDialog = scene.dialog.length > 0;
    const inert = hasDialog && !this.#peeking;
    /** @type {(selector: string, name: 'top' | 'left' | 'right' | 'bottom') => Child} */
    const region = (selector, name) =>
      scene[name].length > 0 &&
      h(selector, { attrs: { 'data-region': name, inert } }, drawAll(scene[name], this.context(name, inert ? [] : inspected)));
    const slowMotion = stage.type === 'field' && stage.slow_motion;
    const peek = () => {
      this.#peeking = !this.#peeking;
      this.draw();
    };

    patch(this.root, [
      h('div.game', { attrs: { 'data-mode': mode, 'data-stage': stage.type, 'data-slow': Boolean(slowMotion) } },
        h('header', {}, h('nav.lead', {}, lead), region('div.top', 'top'), h('nav.tools', {}, tools)),
        h('main', {},
          picture(scene.theme.art, 'img.backdrop'),
          region('aside.column.left.ornate', 'left'),
          h('div.stage', { attrs: { 'data-region': 'stage', inert } },
            h('div.mount', { unmanaged: true, created: (element) => element.append(this.stage.element) }),
            stage.type === 'panel' && stage.widgets.length > 0 &&
              h('div.panel.ornate', { key: scene.title }, drawAll(stage.widgets, this.context(scene.title, inspected))),
            slowMotion && h('div.slow-motion', {}, h('span', {}, slowMotion)),
            overStage),
          region('aside.column.right.ornate', 'right')),
        region('footer.bottom', 'bottom'),
        hasDialog && h('div.veil', { attrs: { 'data-peeking': this.#peeking } },
          h('div.dialog.ornate', { attrs: { role: 'dialog', 'aria-label': scene.dialog[0]?.label, tabindex: -1, 'data-region': 'dialog', inert: !inert } },
            drawAll(scene.dialog, this.context('dialog', inspected))),
          stage.type !== 'panel' && control('peek', inert ? 'Look behind' : 'Back to the choice', peek, { icon: 'eye', text: inert ? 'Look behind' : 'Back' }))),
      coachMark(game, steps, this.context('guide')),
      pinned && h('div.popover.ornate', {}, drawAll(detailOf(pinned), this.context('popover'))),
      tipped.length > 0 &&
        h('div.tooltip', { attrs: { role: 'tooltip', inert: true, 'data-urgent': urgent } }, drawAll(tipped, { ...this.context('tooltip'), live: true })),
    ]);
    for (const [selector, anchor] of /** @type {const} */ ([['.popover', pinned], ['.tooltip', tip]])) {
      const floating = anchor && this.root.querySelector(selector);
      if (anchor && floating instanceof HTMLElement) placeBeside(floating, anchor);
    }
  }
}
