// The help overlay, built from the scene's own hotkeys and guide.

import { keyCap } from '../dom/controls.js';
import { h } from '../dom/view.js';
import { drawAll, flatten, widgetsInReach } from '../widgets/render.js';
import { openModal } from './modal.js';

/** @import { Context } from '../widgets/render.js' */
/** @typedef {{ hotkey?: string, label?: string }} Binding */

/** @type {Binding[]} */
const MOVING_ABOUT = [
  { hotkey: 'tab', label: 'Next control; arrow keys go to the nearest' },
  { hotkey: 'enter', label: 'Use, pick up or put down' },
  { hotkey: 'escape', label: 'Let go, or go back' },
];

/** @type {(title: string, bindings: Binding[]) => import('../dom/view.js').Child} */
function keyList(title, bindings) {
  const distinct = bindings.filter(({ hotkey }, place) => hotkey && bindings.findIndex((other) => other.hotkey === hotkey) === place);
  const lines = distinct.flatMap(({ hotkey, label }) => [h('dt', {}, keyCap(hotkey)), h('dd', {}, label)]);
  return lines.length > 0 && h('div', {}, h('h3.caption', {}, title), h('dl', {}, lines));
}

/** @type {(scene: Api.Scene, shared: Binding[], context: Context) => void} */
export function openHelp(scene, shared, context) {
  const widgets = widgetsInReach(scene);
  const inDetails = widgets.flatMap((widget) => flatten(widget.detail));
  const free = shared.filter(({ hotkey }) => widgets.every((widget) => widget.hotkey !== hotkey));
  openModal(
    'How to play',
    h('div.help', {},
      h('div', {},
        h('h3.caption', {}, 'Guide'),
        drawAll(scene.guide, context),
        h('p', {}, 'Point at anything to read about it, and right-click to keep that open. To move something, drag it, or click it and then click where it should go.')),
      h('div', {},
        keyList('On this screen', widgets),
        keyList('On what you point at or select', inDetails),
        keyList('Everywhere', [...free, ...MOVING_ABOUT]))),
  );
}
