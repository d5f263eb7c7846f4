// A scene's guide, shown step by step as coach marks.

import { control } from '../dom/controls.js';
import { h } from '../dom/view.js';
import { changeSettings, settings } from '../settings.js';
import { drawAll } from '../widgets/render.js';
import { placeBeside } from './floating.js';

/** @import { Context } from '../widgets/render.js' */

/** @type {(game: string, step: Api.Widget) => string} */
const nameOf = (game, step) => `${game}/${step.key ?? step.label}`;

/**
 * The steps that the player has yet to read.
 * @type {(game: string, scene: Api.Scene) => Api.Widget[]}
 */
export const unreadSteps = (game, scene) =>
  settings.guide ? scene.guide.filter((step) => !settings.seen.includes(nameOf(game, step))) : [];

/**
 * Describes the first of the steps.
 * @param {string} game
 * @param {Api.Widget[]} steps
 * @param {Context} context
 */
export function coachMark(game, steps, context) {
  /** @param {Api.Widget[]} read */
  const dismiss = (read) => {
    changeSettings({ seen: [...settings.seen, ...read.map((step) => nameOf(game, step))] });
    context.redraw();
  };
  const more = steps.length - 1;
  return more >= 0 && h(
    'aside.coach.ornate', { attrs: { 'aria-label': 'Guide', 'aria-live': 'polite' } },
    drawAll(steps.slice(0, 1), context),
    h('div.choices', {},
      more > 0 && h('span', {}, `${more} more`),
      more > 0 && control('skip-guide', 'Skip', () => dismiss(steps)),
      control('next-step', more > 0 ? 'Next' : 'Got it', () => dismiss(steps.slice(0, 1)), { primary: true })),
  );
}

/**
 * Moves the coach mark beside what its step is about: the key `guide-shop` points at the widget, or else the
 * region, called `shop`.
 * @type {(root: HTMLElement, step: Api.Widget | undefined) => void}
 */
export function pointCoachMark(root, step) {
  const mark = /** @type {HTMLElement | null} */ (root.querySelector('.coach'));
  const name = CSS.escape(step?.key?.replace(/^guide[-:._]/, '') ?? '');
  const found = mark ? root.querySelectorAll(`[data-key="${name}"], [data-region="${name}"]`) : [];
  const subject = [...found].find((element) => !element.closest('.coach, [inert]'));
  root.querySelectorAll('[data-coached]').forEach((element) => element === subject || element.removeAttribute('data-coached'));
  subject?.toggleAttribute('data-coached', true);
  if (mark && subject) placeBeside(mark, subject);
  else for (const attribute of ['style', 'data-side']) mark?.removeAttribute(attribute);
}
