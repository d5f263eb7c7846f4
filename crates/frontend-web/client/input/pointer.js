// Mouse and touch: hovering, clicking, holding and dragging.

import { widgetOf } from '../dom/view.js';
import { showArt } from '../host/art.js';
import { closestWidget, hasNews, usableAround } from './attention.js';
import { admit, pointerPress } from './guard.js';

/** @import { Attention } from './attention.js' */
/** @import { Holds } from './holds.js' */

/** A press that moves further than this many pixels is a drag. */
const SLOP = 6;
/** The client's own controls answer for themselves. */
const NATIVE = 'button, input, label, a';

/**
 * The ground at a point of the window that a click can use. Figures and marks that do nothing do not hide it.
 * @type {(x: number, y: number) => HTMLElement | undefined}
 */
function groundAt(x, y) {
  return document.elementsFromPoint(x, y).map((element) => closestWidget(element, (widget, cell) => widget.action && cell.matches('.cell'))).find(Boolean);
}

/** @type {(attention: Attention, holds: Holds, signal: AbortSignal) => void} */
export function listenToPointer(attention, holds, signal) {
  const { root } = attention;
  /** @type {{ element: HTMLElement, x: number, y: number } | undefined} */
  let grip;
  /** @type {HTMLImageElement | undefined} */
  let ghost;
  /** The click that ends a drag or a hold is not a click on anything. */
  let spent = false;

  /** @param {PointerEvent} event */
  function down(event) {
    const { button, target, clientX: x, clientY: y } = event;
    spent = false;
    if (button !== 0) return;
    const held = closestWidget(target, (widget) => widget.release && !widget.disabled);
    const element = closestWidget(target, (widget) => widget.drag && !widget.disabled);
    spent = Boolean(held);
    if (!held) grip = element && { element, x, y };
    else if (admit(pointerPress(event), held)) holds.press('pointer', ({ key }) => key === held.dataset.key);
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
    holds.release('pointer');
    if (ghost) {
      ghost.remove();
      attention.drop(drop && attention.targetAt(drop.clientX, drop.clientY));
      attention.dragging = false;
    }
    grip = ghost = undefined;
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const { target, clientX: x, clientY: y } = event;
    if (spent || !(target instanceof Element) || target.closest(NATIVE) || !target.isConnected) return;
    const place = attention.targetAt(x, y);
    const used = place ?? usableAround(target) ?? (target.closest('.theatre') ? groundAt(x, y) : undefined);
    // A click that no button made comes from a screen reader.
    if (used && event.detail > 0 && !admit(pointerPress(event), used)) return;
    if (place) attention.drop(place);
    else attention.use(used ?? target);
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
