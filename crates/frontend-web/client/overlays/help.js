// The help overlay, built from the scene's own hotkeys and guide.

import { control } from '../dom/controls.js';
import { h } from '../dom/view.js';
import { SHORTCUTS, SHORTCUT_NAMES, keyFor, keyName, keyOfShortcut } from '../input/bindings.js';
import { drawAll } from '../widgets/render.js';
import { flatten, widgetsInReach } from '../widgets/tree.js';
import { openModal } from './modal.js';
import { openSettings } from './settings-form.js';

/** @import { Context } from '../widgets/render.js' */
/** @typedef {{ key: string, label?: string }} Line */

/** @type {Line[]} */
const FIXED = [
  { key: 'Ctrl+Z', label: 'Undo' },
  { key: 'Tab', label: 'Next control; arrow keys go to the nearest' },
  { key: 'Enter', label: 'Use, pick up or put down' },
  { key: 'Esc', label: 'Let go, skip a fight, or go back' },
];

/** @type {(widgets: Api.Widget[]) => Line[]} */
const linesOf = (widgets) => widgets.flatMap(({ hotkey, label }) => (hotkey ? [{ key: keyName(keyFor(hotkey)), label }] : []));

/** @type {(title: string, lines: Line[]) => import('../dom/view.js').Child} */
function keyList(title, lines) {
  const distinct = lines.filter(({ key }, place) => lines.findIndex((other) => other.key === key) === place);
  const terms = distinct.flatMap(({ key, label }) => [h('dt', {}, h('kbd', {}, key)), h('dd', {}, label)]);
  return terms.length > 0 && h('div', {}, h('h3.caption', {}, title), h('dl', {}, terms));
}

/** @type {(scene: Api.Scene, isTimePassing: boolean, context: Context) => void} */
export function openHelp(scene, isTimePassing, context) {
  const widgets = widgetsInReach(scene);
  const own = linesOf(widgets);
  const shared = SHORTCUT_NAMES.map((name) => ({ key: keyName(keyOfShortcut(name)), label: SHORTCUTS[name].label }));
  if (isTimePassing) shared.push({ key: 'Space', label: 'Pause' });
  const free = shared.filter(({ key }) => own.every((line) => line.key !== key));
  openModal(
    'How to play',
    h('div.help', {},
      h('div', {},
        h('h3.caption', {}, 'Guide'),
        drawAll(scene.guide, context),
        h('p', {}, 'Point at anything to read about it, and right-click to keep that open. To move something, drag it, or click it and then click where it should go.')),
      h('div', {},
        keyList('On this screen', own),
        keyList('On what you point at or select', linesOf(widgets.flatMap((widget) => flatten(widget.detail)))),
        keyList('Everywhere', [...free, ...FIXED]),
        control('change-keys', 'Change keys', () => openSettings(scene), { icon: 'settings', text: 'Change keys' }))),
  );
}
