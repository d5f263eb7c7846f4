// The keyboard's focus: moving it with Tab and the arrow keys, and keeping it inside a dialog.

const CONTROLS = '[tabindex]:not(.dialog), button:enabled, input';
/** A control lies in a direction if its middle is this many pixels further that way. */
const LEAST_STEP = 12;
/** A pixel to the side counts as this many pixels ahead. */
const SIDEWAYS_COST = 2.5;

/** @type {Record<string, Api.Point | undefined>} */
export const DIRECTIONS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 } };

/** @param {Element} element */
export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {HTMLElement} root */
export const hasOpenDialog = (root) => Boolean(root.querySelector('.dialog:not([inert])'));

/** The control that has the focus, if one has. */
export function focusedControl() {
  const active = document.activeElement;
  return active instanceof HTMLElement && active.matches(CONTROLS) ? active : undefined;
}

/** @param {HTMLElement} root */
function controlsInReach(root) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(CONTROLS));
  const controls = [...all].filter((element) => !element.closest('[inert]'));
  return hasOpenDialog(root) ? controls.filter((element) => element.closest('.veil, .coach, .popover')) : controls;
}

/**
 * Focuses the nearest control in a direction.
 * @type {(root: HTMLElement, direction: Api.Point) => void}
 */
export function moveFocus(root, direction) {
  const controls = controlsInReach(root);
  const current = controls.find((element) => element === document.activeElement);
  if (!current) {
    const central = controls.find((element) => element.closest('.dialog, .stage') && element.tabIndex === 0);
    (central ?? controls[0])?.focus();
    return;
  }
  const from = centreOf(current);
  const costs = controls.map((element) => {
    const to = centreOf(element);
    const ahead = (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
    const aside = Math.abs((to.x - from.x) * direction.y + (to.y - from.y) * direction.x);
    // A token comes before the cell that it stands on.
    const underfoot = element.matches('.cell') ? LEAST_STEP : 0;
    return ahead < LEAST_STEP ? Infinity : ahead + aside * SIDEWAYS_COST + underfoot;
  });
  const least = Math.min(...costs);
  if (least < Infinity) controls[costs.indexOf(least)]?.focus();
}

/**
 * Focuses the next control of the open dialog, or with a step of -1 the one before, going round at the ends.
 * @type {(root: HTMLElement, step: 1 | -1) => void}
 */
export function cycleFocus(root, step) {
  const controls = controlsInReach(root).filter((element) => element.tabIndex === 0);
  const place = controls.findIndex((element) => element === document.activeElement);
  const next = place < 0 ? Math.min(step, 0) : (place + step) % controls.length;
  controls.at(next)?.focus();
}
