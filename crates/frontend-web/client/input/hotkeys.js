// Which element on screen a hotkey belongs to. A key that is not drawn does nothing, and one that is drawn works.

import { hasOpenDialog } from './focus.js';

/** Where a hotkey is looked for. What lies on top, or was asked for last, comes first. */
const FLOATING = ['.coach', '.tooltip', '.popover'];
const IN_DIALOG = [...FLOATING, '.dialog'];
const ON_SCREEN = [...FLOATING, '.inspector', '.game'];

/**
 * The element that each hotkey on screen belongs to.
 * @param {HTMLElement} root
 */
export function hotkeyHolders(root) {
  /** @type {Map<string, HTMLElement>} */
  const holders = new Map();
  for (const layer of hasOpenDialog(root) ? IN_DIALOG : ON_SCREEN) {
    for (const element of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(`${layer} [data-hotkey]`))) {
      const hotkey = element.dataset.hotkey ?? '';
      // A tooltip is inert only so that it takes no focus.
      const isLive = !element.closest('[inert]:not(.tooltip)');
      if (isLive && !holders.has(hotkey)) holders.set(hotkey, element);
    }
  }
  return holders;
}

/**
 * Marks the elements whose key would now do something else, so that they do not show it.
 * @param {HTMLElement} root
 * @param {(hotkey: string) => boolean} isTaken Whether the focused control takes that key.
 */
export function markOverruledKeys(root, isTaken) {
  const holders = hotkeyHolders(root);
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll('[data-hotkey]'))) {
    const hotkey = element.dataset.hotkey ?? '';
    const works = isTaken(hotkey) ? element === document.activeElement : holders.get(hotkey) === element;
    element.toggleAttribute('data-overruled', !works);
  }
}
