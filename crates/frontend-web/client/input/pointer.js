// Mouse and touch: hovering, clicking, holding and dragging.

import { widgetOf } from '../dom/view.js';
import { showArt } from '../host/art.js';
import { closestWidget, hasNews } from './attention.js';

/** @import { Attention } from './attention.js' */

/** A press that moves further than this many pixels is a drag. */
const SLOP = 6;
/** The client's own controls answer for themselves. */
const NATIVE = 'button, input, label, a';

/** @type {(attention: Attention, signal: AbortSignal) => void} */
export function listenToPointer(attention, signal) {
  const { root } = attention;
  /** @type {{ element: HTMLElement, x: number, y: number } | undefined} */
  let grip;
  /** @type {HTMLImageElement | undefined} */
  let ghost;
  /** @type {(() => void) | undefined} */
  let release;
  /** The click that ends a drag or a hold is not a click on anything. */
  let spent = false;

  /** @param {PointerEvent} event */
  function down({ button, target, clientX: x, clientY: y }) {
    spent = false;
    if (button !== 0) return;
    const held = widgetOf(closestWidget(target, (widget) => widget.release));
    const element = closestWidget(target, (widget) => widget.drag && !widget.disabled);
    if (held) [release, spent] = [attention.press(held), true];
    else grip = element && { element, x, y };
  }

  /** @param {HTMLElement} element */
  function lift(element) {
    const art = widgetOf(element)?.art;
    ghost = document.body.appendChild(Object.assign(new Image(), { className: 'ghost', alt: '' }));
    ghost.style.width = `${Math.min(element.offsetHeight * 1.2, 140)}px`;
    if (art) showArt(ghost, art);
    attention.dragging = spent = true;
    attention.select(element);
    attention.changed();
  }

  /** @param {PointerEvent} event */
  function move({ target, clientX: x, clientY: y }) {
    if (grip && !ghost && Math.hypot(x - grip.x, y - grip.y) > SLOP) lift(grip.element);
    if (ghost && !attention.selected) end();
    if (ghost) ghost.style.transform = `translate(${x}px, ${y}px)`;
    attention.pointAt(ghost ? undefined : closestWidget(target, hasNews), attention.targetAt(x, y));
  }

  /** @param {PointerEvent} [drop] Where the pointer let go, unless the gesture was cancelled. */
  function end(drop) {
    release?.();
    if (ghost) {
      ghost.remove();
      attention.drop(drop && attention.targetAt(drop.clientX, drop.clientY));
      attention.dragging = false;
    }
    grip = ghost = release = undefined;
  }

  /** @param {MouseEvent} event */
  function click({ target, clientX, clientY }) {
    if (spent || !(target instanceof Element) || target.closest(NATIVE) || !target.isConnected) return;
    const place = attention.targetAt(clientX, clientY);
    if (place) attention.drop(place);
    else attention.use(target);
  }

  /** @param {MouseEvent} event */
  function pin(event) {
    if (event.target instanceof Element && event.target.closest('input, .inspector, .popover')) return;
    event.preventDefault();
    const element = closestWidget(event.target, (widget, candidate) => widget.detail && !candidate.matches('.pip'));
    attention.select(element === attention.selected ? undefined : element);
  }

  root.addEventListener('pointerdown', down, { signal });
  root.addEventListener('click', click, { signal });
  root.addEventListener('contextmenu', pin, { signal });
  root.addEventListener('pointerleave', () => attention.pointAt(undefined, undefined), { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', end, { signal });
  for (const cancel of ['pointercancel', 'blur']) addEventListener(cancel, () => end(), { signal });
  signal.addEventListener('abort', () => ghost?.remove());
}
