// From widgets to element descriptions: what all kinds share, and which function draws each.

import { h } from '../dom/view.js';
import { chart, table } from './figures.js';
import * as containers from './containers.js';
import * as leaves from './leaves.js';

/**
 * What drawing needs besides the widgets.
 * @typedef {object} Context
 * @property {string} place Names where a widget is, so that what the player did to it can be remembered.
 * @property {Map<string, string | number>} memory Open folds, chosen tabs and typed text, by place.
 * @property {() => void} redraw
 * @property {(place: string, page: Api.JsonValue) => { widgets: Api.Widget[], pending: boolean }} later
 * @property {Api.Widget[]} inspected What an inspector shows now.
 * @property {boolean} live Whether figures change so often that flashing them would distract.
 */
/** @typedef {import('../dom/view.js').View} View */
/** @typedef {(widget: Api.Widget, context: Context) => View} Draw */

/**
 * Whether a click does anything to it.
 * @param {Api.Widget} widget
 */
export const isUsable = (widget) => Boolean(widget.action || widget.release || widget.drag || widget.detail);

/**
 * The element of a widget, with all that pointer, keyboard and style sheets look for.
 * @param {string} selector
 * @param {Api.Widget} widget
 * @param {import('../dom/view.js').Props} props
 * @param {(import('../dom/view.js').Child | import('../dom/view.js').Child[])[]} children
 */
export function frame(selector, widget, props, ...children) {
  const role = widget.role ?? 'plain';
  const usable = isUsable(widget) || Boolean(widget.disabled);
  const attrs = {
    'data-key': widget.key,
    'data-role': role,
    'data-marked': widget.marked,
    'data-action': Boolean(widget.action || widget.release),
    'data-drag': Boolean(widget.drag),
    'data-accepts': Boolean(widget.accepts),
    'aria-disabled': Boolean(widget.disabled),
    'aria-current': usable && widget.marked,
    role: usable ? 'button' : undefined,
    tabindex: usable ? 0 : widget.accepts && -1,
    ...props.attrs,
  };
  const vars = { tone: `var(--${role})`, ...props.vars };
  return h(selector, { key: widget.key, ...props, widget, attrs, vars }, ...children);
}

/** @type {(widget: Api.Widget, context: Context) => View} */
function drawWidget(widget, context) {
  const { kind } = widget;
  switch (kind.type) {
    case 'text': case 'heading': case 'stat': case 'tag': case 'button':
    case 'card': case 'entry': case 'picture': case 'speech':
      return leaves[kind.type](widget, context);
    case 'row': case 'section': case 'grid': case 'fold': case 'tabs':
    case 'search': case 'log': case 'inspector':
      return containers[kind.type](widget, context);
    case 'bar': return leaves.bar(widget, kind.fill);
    case 'tile': return leaves.tile(widget, kind.cooldown);
    case 'table': return table(widget, kind.headers, kind.rows);
    case 'chart': return chart(widget, kind.axis, kind.series);
    case 'input': return containers.input(widget, kind.max_length, context);
    case 'later': return containers.later(widget, kind.page, context);
  }
}

/**
 * Describes a list of widgets.
 * @param {Api.Widget[] | undefined} widgets
 * @param {Context} context
 * @returns {View[]}
 */
export function drawAll(widgets, context) {
  /** @type {Map<string, number>} */
  const repeats = new Map();
  return (widgets ?? []).map((widget) => {
    // Going by label, not by index, keeps a fold open while a log grows above it.
    const name = widget.key ?? `${widget.kind.type}:${widget.label ?? ''}`;
    const repeat = repeats.get(name) ?? 0;
    repeats.set(name, repeat + 1);
    return drawWidget(widget, { ...context, place: `${context.place}/${name}#${repeat}` });
  });
}

/**
 * Every widget in a list, with its children, but not its detail.
 * @param {Api.Widget[] | undefined} widgets
 * @returns {Api.Widget[]}
 */
export function flatten(widgets) {
  return (widgets ?? []).flatMap((widget) => [widget, ...flatten(widget.children)]);
}

/**
 * The widgets of a scene that can be used now: only those of its dialog, if it has one.
 * @param {Api.Scene} scene
 */
export function widgetsInReach({ top, left, stage, right, bottom, dialog }) {
  if (dialog.length > 0) return flatten(dialog);
  const staged =
    stage.type === 'panel'
      ? stage.widgets
      : (stage.type === 'graph' ? stage.nodes : [...stage.tokens, ...stage.cells]).map(({ widget }) => widget);
  return flatten([...bottom, ...staged, ...top, ...left, ...right]);
}

/**
 * A text widget made by the client itself.
 * @type {(label: string, role?: Api.Role) => Api.Widget}
 */
export const note = (label, role) => ({ kind: { type: 'text' }, label, role });
