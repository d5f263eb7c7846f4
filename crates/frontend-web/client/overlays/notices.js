// Toasts, and the notice that stays up while the host is away.

import { control, icon } from '../dom/controls.js';
import { h, patch } from '../dom/view.js';
import { playSound } from '../sound.js';

/** @typedef {{ text: string, role: Api.Role, offer?: { label: string, take: () => void } }} Toast */

const root = /** @type {HTMLElement} */ (document.getElementById('notices'));
const MOST = 3;

/** @type {Toast[]} */
let toasts = [];
let away = false;

function draw() {
  patch(root, [
    away && h('div.toast.away', { vars: { tone: 'var(--warning)' } }, icon('warning'),
      'Reliquary is not answering. Your run is saved, and play resumes here as soon as it is running again.'),
    ...toasts.map(({ text, role, offer }) =>
      h('div.toast', { key: text, vars: { tone: `var(--${role})` } },
        role === 'bad' && icon('warning'), text, offer && control('offer', offer.label, offer.take, { primary: true }))),
  ]);
}

/** @param {(toast: Toast) => boolean} unwanted */
export function dropToasts(unwanted) {
  if (!toasts.some(unwanted)) return;
  toasts = toasts.filter((toast) => !unwanted(toast));
  draw();
}

/** @type {(text: string, role?: Api.Role, offer?: Toast['offer']) => void} */
export function toast(text, role = 'primary', offer = undefined) {
  const added = { text, role, offer };
  toasts = [...toasts.filter((old) => old.text !== text), added].slice(-MOST);
  setTimeout(() => dropToasts((old) => old === added), offer ? 12_000 : 2200 + text.length * 45);
  draw();
}

/**
 * Says why something was not done.
 * @param {string} reason
 */
export function refuse(reason) {
  playSound('refusal');
  toast(reason, 'bad');
}

/** @param {unknown} error */
export function report(error) {
  refuse(error instanceof Error ? error.message : String(error));
}

/** @param {boolean} isAway */
export function setAway(isAway) {
  away = isAway;
  draw();
}
