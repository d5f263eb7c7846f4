// The client's own dialogs: questions, the new-run form, and content problems.

import { control } from '../dom/controls.js';
import { h, patch } from '../dom/view.js';
import { api } from '../host/api.js';
import { runLink } from '../host/links.js';
import { isComposing } from '../input/bindings.js';
import { admit, keyPress } from '../input/guard.js';
import { addLayer, goTo } from './layers.js';
import { attend } from './notices.js';

/** @import { Child } from '../dom/view.js' */

const dialog = document.body.appendChild(Object.assign(document.createElement('dialog'), { className: 'modal ornate' }));

/** @type {(() => void) | undefined} */
let removeLayer;

export const isModalOpen = () => dialog.open;

export function closeModal() {
  dialog.close();
  removeLayer?.();
  removeLayer = undefined;
}

// Esc closes it without `closeModal`.
dialog.addEventListener('close', () => dialog.open || closeModal());

/** Updates what the modal holds. @type {(title: string, content: Child[]) => void} */
export function fillModal(title, content) {
  patch(dialog, [h('h2', {}, title), ...content, control('close', 'Close', closeModal, { icon: 'close' })]);
}

/** @type {(title: string, ...content: (Child | Child[])[]) => void} */
export function openModal(title, ...content) {
  dialog.close();
  patch(dialog, []);
  fillModal(title, content.flat());
  dialog.setAttribute('aria-label', title);
  dialog.showModal();
  removeLayer ??= addLayer(closeModal);
}

/** @type {(label: string, confirm: () => void) => Child} */
const choices = (label, confirm) =>
  h('div.choices', {}, control('cancel', 'Cancel', closeModal), control('confirm', label, confirm, { primary: true }));

/** @type {(question: string, label: string, confirmed: () => void) => void} */
export function askFirst(question, label, confirmed) {
  const confirm = () => {
    closeModal();
    confirmed();
  };
  openModal('Are you sure?', h('p', {}, question), choices(label, confirm));
}

/** @type {(game: string, remark: string) => void} */
export function offerNewRun(game, remark) {
  /** @param {string} name */
  const typed = (name) => /** @type {HTMLInputElement} */ (dialog.querySelector(`[name=${name}]`)).value.trim() || undefined;
  let starting = false;
  const start = async () => {
    if (starting) return;
    starting = true;
    try {
      const { run } = await attend(api.start({ game, seed: typed('seed'), name: typed('name') }));
      goTo(runLink(run.name));
    } catch (error) {
      /** @type {HTMLElement} */ (dialog.querySelector('.problem')).textContent = /** @type {Error} */ (error).message;
      starting = false;
    }
  };
  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    if (event.key !== 'Enter' || event.repeat || isComposing(event)) return;
    if (admit(keyPress(event), dialog)) start();
  };
  /** @type {(name: string, label: string, placeholder: string) => Child} */
  const field = (name, label, placeholder) =>
    h('label', {}, h('span.label', {}, label), h('input', {
      attrs: { name, placeholder, autocomplete: 'off' },
      on: { keydown },
    }));
  openModal(
    'New run',
    h('p', {}, remark),
    field('seed', 'Seed', 'Leave empty for a random one'),
    field('name', 'Name', 'Optional'),
    h('p.problem', { attrs: { role: 'alert' } }),
    choices('Begin', start),
  );
}

/**
 * A button that shows the diagnostics of content edits, if there are any.
 * @param {string[]} problems
 */
export function problemsButton(problems) {
  const show = () =>
    openModal(
      'Content problems',
      h('p', {}, 'These edits were not taken up. The last content that worked is still in use.'),
      problems.map((problem) => h('pre', {}, problem)),
    );
  return problems.length > 0 && control('problems', 'Content problems', show, { icon: 'warning', text: 'Content problems' });
}
