// What a key does: it works the focused control, or a hotkey on screen, or a shortcut that all games share.

import { widgetOf } from '../dom/view.js';
import { isModalOpen } from '../overlays/modal.js';
import { closestWidget, hasNews } from './attention.js';
import { ARROW_KEYS, hotkeyOn, isComposing, keyFor, keysOf, shortcutOn } from './bindings.js';
import { DIRECTIONS, centreOf, cycleFocus, focusedControl, hasOpenDialog, moveFocus } from './focus.js';
import { admit, keyPress } from './guard.js';
import { hotkeyHolders, markOverruledKeys } from './hotkeys.js';

/** @import { Attention } from './attention.js' */
/** @import { Shortcut } from './bindings.js' */
/** @import { Holds } from './holds.js' */
/**
 * What the keyboard can ask of the run on screen.
 * @typedef {object} Shared
 * @property {Record<Shortcut | 'undo', () => void>} actions
 * @property {() => boolean} canGoBack
 * @property {() => void} back
 * @property {() => boolean} isTimePassing
 */

export class Keyboard {
  /** How the keyboard moved the focus to where it is. Any other focus is not shown, and takes no key. @type {'tab' | 'arrows' | undefined} */
  #steered;
  /** The arrow key that is moving the focus, which goes on while it is down. @type {string | undefined} */
  #steeringKey;

  /**
   * @param {Attention} attention
   * @param {Holds} holds
   * @param {Shared} shared
   * @param {AbortSignal} signal
   */
  constructor(attention, holds, shared, signal) {
    this.attention = attention;
    this.holds = holds;
    this.shared = shared;
    this.root = attention.root;
    addEventListener('keydown', (event) => this.#down(event), { signal });
    addEventListener('keyup', (event) => this.#up(event), { signal });
    addEventListener('blur', () => holds.releaseAll(), { signal });
    addEventListener('pointerdown', () => this.#stopSteering(), { signal });
    this.root.addEventListener('focusin', (event) => this.#focused(event), { signal });
    this.root.addEventListener('focusout', () => queueMicrotask(() => this.markKeys()), { signal });
  }

  /** Leaves on screen only the keys that do what they say. */
  markKeys() {
    markOverruledKeys(this.root, (hotkey) => Boolean(this.#takerOf(keyFor(hotkey))));
  }

  /** The focused control, if this key would work it. @param {string} key */
  #takerOf(key) {
    const focused = this.#steered && focusedControl();
    if (!focused || key === 'enter') return focused;
    if (key !== 'space') return undefined;
    // The button that started a fight keeps the focus, and must not keep Space from pausing.
    if (focused.hasAttribute('aria-disabled') && this.shared.isTimePassing()) return undefined;
    // Where the arrows are the game's own, a focus that they moved is likely a slip, and Space is meant as pause.
    const gameHasArrows = ARROW_KEYS.some((arrow) => this.root.querySelector(`[data-hotkey="${hotkeyOn(arrow)}"]`));
    return this.#steered === 'arrows' && gameHasArrows ? undefined : focused;
  }

  #stopSteering() {
    this.#steered = undefined;
    this.markKeys();
  }

  #dropFocus() {
    focusedControl()?.blur();
    this.#stopSteering();
  }

  /** @param {FocusEvent} event */
  #focused({ target }) {
    if (this.#steered && target instanceof Element) this.attention.pointAt(closestWidget(target, hasNews), this.#targetUnder(target));
    this.markKeys();
  }

  /** Where the held thing would land if it were put down on an element. @param {Element} element */
  #targetUnder(element) {
    const { x, y } = centreOf(element);
    return closestWidget(element, (_, candidate) => this.attention.acceptance(candidate)) ?? this.attention.targetAt(x, y);
  }

  /** @param {KeyboardEvent} event */
  #up({ code }) {
    if (code === this.#steeringKey) this.#steeringKey = undefined;
    this.holds.release(code);
  }

  /** @param {KeyboardEvent} event */
  #down(event) {
    if (event.defaultPrevented || isComposing(event) || isModalOpen()) return;
    const keys = keysOf(event);
    if (event.key === 'Tab') {
      this.#tab(event);
      return;
    }
    const active = document.activeElement;
    const meaning = active instanceof HTMLInputElement ? this.#meaningInBox(active, event) : this.#meaningOf(keys, event);
    if (!meaning) return;
    event.preventDefault();
    // A hotkey would otherwise light up the focus ring of whatever the mouse last clicked.
    if (!this.#steered) focusedControl()?.blur();
    if (!event.repeat || event.code === this.#steeringKey) meaning();
  }

  /** @param {KeyboardEvent} event */
  #tab(event) {
    this.#steered = 'tab';
    if (!hasOpenDialog(this.root) || event.ctrlKey || event.altKey) return;
    event.preventDefault();
    cycleFocus(this.root, event.shiftKey ? -1 : 1);
  }

  /** @type {(box: HTMLInputElement, event: KeyboardEvent) => (() => void) | undefined} */
  #meaningInBox(box, event) {
    if (event.key === 'Escape') return () => box.blur();
    const [submit, ...others] = box.closest('.input')?.querySelectorAll('[data-action]') ?? [];
    if (event.key !== 'Enter' || !submit || others.length > 0) return undefined;
    return () => admit(keyPress(event), submit) && this.attention.use(submit);
  }

  /**
   * What a press does now, if anything.
   * @type {(keys: string[], event: KeyboardEvent) => (() => void) | undefined}
   */
  #meaningOf(keys, event) {
    const { attention, shared } = this;
    const [key = ''] = keys;
    if (event.altKey) return undefined;
    if (event.ctrlKey || event.metaKey) return key === 'z' && !event.shiftKey ? this.#shortcut('undo', event) : undefined;

    const focused = this.#takerOf(key);
    if (focused) return () => this.#activate(focused, event);
    if (key === 'escape' && attention.selected) return () => this.#admitShared('let go', event) && attention.select(undefined);

    const hotkeys = keys.map(hotkeyOn);
    // It is noted even if nothing takes it yet, since it may still be down when a dialog closes.
    this.holds.press(event.code, ({ hotkey }) => hotkey !== undefined && hotkeys.includes(hotkey));
    const holders = hotkeyHolders(this.root);
    const holder = hotkeys.map((hotkey) => holders.get(hotkey ?? '')).find(Boolean);
    if (holder) return () => this.#useHotkey(holder, event);

    const shortcut = keys.map(shortcutOn).find(Boolean);
    if (shortcut) return this.#shortcut(shortcut, event);
    const direction = DIRECTIONS[key];
    if (direction) return () => this.#steer(direction, event);
    if (key === 'escape') return () => this.#escape(event);
    if (key === 'space' && shared.isTimePassing()) return this.#shortcut('pause', event);
    // Left to the browser, these would click a button that has the focus unseen.
    return key === 'space' || key === 'enter' ? () => {} : undefined;
  }

  /** @type {(part: string, event: KeyboardEvent, urgent?: boolean) => boolean} */
  #admitShared(part, event, urgent = true) {
    const game = this.root.querySelector('.game');
    return game !== null && admit(keyPress(event), game, { part, urgent });
  }

  /** @type {(name: Shortcut | 'undo', event: KeyboardEvent) => () => void} */
  #shortcut(name, event) {
    return () => this.#admitShared(name, event) && this.shared.actions[name]();
  }

  /** @param {KeyboardEvent} event */
  #escape(event) {
    if (!this.shared.canGoBack()) this.#dropFocus();
    else if (this.#admitShared('back', event, false)) this.shared.back();
  }

  /** @type {(direction: Api.Point, event: KeyboardEvent) => void} */
  #steer(direction, event) {
    this.#steered = 'arrows';
    this.#steeringKey = event.code;
    moveFocus(this.root, direction);
  }

  /** @type {(element: HTMLElement, event: KeyboardEvent) => void} */
  #activate(element, event) {
    const { attention } = this;
    const widget = widgetOf(element);
    if (!admit(keyPress(event), element)) return;
    const target = this.#targetUnder(element);
    if (!widget) element.click();
    else if (target) attention.drop(target);
    else if (event.shiftKey) attention.select(element);
    else if (widget.release && !widget.disabled) this.holds.press(event.code, ({ key }) => key === widget.key);
    else attention.use(element);
  }

  /** @type {(element: HTMLElement, event: KeyboardEvent) => void} */
  #useHotkey(element, event) {
    const { attention } = this;
    const widget = widgetOf(element);
    if (widget?.release && !widget.disabled) {
      // The press was noted as a hold. Whoever steers the game is no longer steering the focus.
      this.#dropFocus();
      return;
    }
    if (event.repeat) return;
    // A key in a thing's details is meant for that thing, however lately they were opened.
    const owner = attention.ownerOf(element);
    const press = keyPress(event, owner !== undefined && owner === attention.hovered && !this.#steered);
    if (!admit(press, owner ?? element, { part: owner && widget?.label })) return;
    if (!widget) element.click();
    else if (widget.action || widget.disabled) attention.trigger(element);
    else attention.use(element);
  }
}
