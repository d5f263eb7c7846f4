// Hotkeys, and moving the focus with the arrow keys.

import { widgetOf } from '../dom/view.js';
import { isModalOpen } from '../overlays/modal.js';
import { flatten } from '../widgets/render.js';
import { closestWidget, hasNews } from './attention.js';

/** @import { Attention } from './attention.js' */
/** @typedef {{ hotkey: string, label: string, run: () => void }} Shortcut */

/** @type {Record<string, Api.Point | undefined>} */
const ARROWS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 } };

/** @param {KeyboardEvent} event */
const hotkeyOf = ({ key }) => (key === ' ' ? 'space' : key.toLowerCase().replace(/^arrow/, ''));

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Focuses the nearest control in a direction. A token comes before the cell that it stands on.
 * @type {(root: HTMLElement, direction: Api.Point) => void}
 */
function moveFocus(root, direction) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll('[tabindex]:not(.dialog), button:enabled, input'));
  const controls = [...all].filter((element) => !element.closest('[inert]'));
  const current = controls.find((element) => element === document.activeElement);
  if (!current) {
    (controls.find((element) => element.closest('.dialog, .stage') && element.tabIndex === 0) ?? controls[0])?.focus();
    return;
  }
  const from = centreOf(current);
  const costs = controls.map((element) => {
    const to = centreOf(element);
    const ahead = (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
    const aside = Math.abs((to.x - from.x) * direction.y + (to.y - from.y) * direction.x);
    return ahead < 12 ? Infinity : ahead + aside * 2.5 + (element.matches('.cell') ? 12 : 0);
  });
  const least = Math.min(...costs);
  if (least < Infinity) controls[costs.indexOf(least)]?.focus();
}

/**
 * @param {Attention} attention
 * @param {{ widgets(): Api.Widget[], shortcuts(): Shortcut[] }} screen The game's hotkeys come before the shared ones.
 * @param {AbortSignal} signal
 */
export function listenToKeyboard(attention, screen, signal) {
  const { root } = attention;
  /** @type {Map<string, () => void>} */
  const releases = new Map();
  /** Only a focus that the keyboard put there takes Enter from a hotkey. */
  let steering = false;

  /** @param {Element} element */
  const targetUnder = (element) => {
    const { x, y } = centreOf(element);
    return closestWidget(element, (_, candidate) => attention.acceptance(candidate)) ?? attention.targetAt(x, y);
  };

  /** @type {(element: HTMLElement, event: KeyboardEvent) => void} */
  function activate(element, { shiftKey, code }) {
    const [widget, target] = [widgetOf(element), targetUnder(element)];
    if (!widget) element.click();
    else if (target) attention.drop(target);
    else if (shiftKey) attention.select(element);
    else if (widget.release) releases.set(code, attention.press(widget));
    else attention.use(element);
  }

  /**
   * What a key does now, if anything.
   * @type {(event: KeyboardEvent) => (() => void) | undefined}
   */
  function meaningOf(event) {
    const hotkey = hotkeyOf(event);
    const active = document.activeElement;
    if (active instanceof HTMLInputElement) {
      const submit = active.closest('.input')?.querySelectorAll('[data-action]');
      if (hotkey === 'enter' && submit?.length === 1) return () => attention.use(submit[0] ?? null);
      return hotkey === 'escape' ? () => active.blur() : undefined;
    }
    const focused = steering && active instanceof HTMLElement && active.matches('[tabindex]:not(.dialog), button') ? active : undefined;
    if (hotkey === 'enter' && focused) return () => activate(focused, event);
    if (hotkey === 'escape' && attention.selected) return () => attention.select(undefined);

    const details = [attention.selected, attention.hovered].flatMap((element) =>
      flatten(widgetOf(closestWidget(element, (widget, candidate) => widget.detail && !candidate.matches('.pip')))?.detail));
    const widget = [...details, ...screen.widgets()].find((candidate) => candidate.hotkey === hotkey);
    if (widget?.release) return () => releases.set(event.code, attention.press(widget));
    if (widget) {
      const element = [...root.querySelectorAll('[data-role]')].find((candidate) => widgetOf(candidate) === widget);
      if (!widget.action && element) return () => attention.use(element);
      return () => attention.trigger(widget, /** @type {HTMLElement | undefined} */ (element));
    }
    const direction = ARROWS[hotkey];
    if (direction) {
      steering = true;
      // Moving the focus is the one thing that repeats while a key is down.
      moveFocus(root, direction);
      return () => {};
    }
    if (hotkey === 'space' && focused) return () => activate(focused, event);
    return screen.shortcuts().find((shortcut) => shortcut.hotkey === hotkey)?.run;
  }

  /** @param {KeyboardEvent} event */
  function down(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isModalOpen()) return;
    steering ||= event.key === 'Tab';
    const meaning = meaningOf(event);
    if (!meaning) return;
    event.preventDefault();
    // A hotkey would otherwise light up the focus ring of whatever the mouse last clicked.
    if (!steering && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (!event.repeat) meaning();
  }

  /** @param {string} code */
  function letGo(code) {
    releases.get(code)?.();
    releases.delete(code);
  }

  /** @param {FocusEvent} event */
  function focus({ target }) {
    if (steering && target instanceof Element) attention.pointAt(closestWidget(target, hasNews), targetUnder(target));
  }

  addEventListener('keydown', down, { signal });
  addEventListener('keyup', (event) => letGo(event.code), { signal });
  addEventListener('blur', () => [...releases.keys()].forEach(letGo), { signal });
  addEventListener('pointerdown', () => (steering = false), { signal });
  root.addEventListener('focusin', focus, { signal });
}
