// Placing a tooltip or a coach mark beside the thing that it speaks of.

import { clamp } from '../numbers.js';

const GAP = 10;

/**
 * Puts `floating` above `anchor` if that is in the lower part of the window, else to one side, else below.
 * @param {HTMLElement} floating
 * @param {Element} anchor
 */
export function placeBeside(floating, anchor) {
  const around = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = floating;
  const centred = { x: around.left + (around.width - width) / 2, y: around.top + (around.height - height) / 2 };
  const above = { side: 'above', x: centred.x, y: around.top - height - GAP, fits: around.top > height + 2 * GAP };
  const below = { side: 'below', x: centred.x, y: around.bottom + GAP, fits: around.bottom + height + 2 * GAP < innerHeight };
  const right = { side: 'right', x: around.right + GAP, y: centred.y, fits: around.right + width + 2 * GAP < innerWidth };
  const left = { side: 'left', x: around.left - width - GAP, y: centred.y, fits: around.left > width + 2 * GAP };
  const preferred = around.top > innerHeight * 0.7 ? [above] : around.bottom < innerHeight * 0.1 ? [below] : [];
  const { side, x, y } = [...preferred, right, left, above, below].find(({ fits }) => fits) ?? { side: 'over', ...centred };
  floating.dataset.side = side;
  floating.style.left = `${Math.round(clamp(x, GAP, innerWidth - width - GAP))}px`;
  floating.style.top = `${Math.round(clamp(y, GAP, innerHeight - height - GAP))}px`;
}
