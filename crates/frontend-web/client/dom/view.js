// Descriptions of elements, and the keyed update that makes the DOM match them.
//
// Elements are reused by key, so focus, hover, scrolling and drags survive a refresh. Text only ever
// becomes a text node.

import { showArt } from '../host/art.js';
import { calm } from '../settings.js';

/**
 * @typedef {object} Props
 * @property {string} [key] Tells it from its siblings.
 * @property {Record<string, string | number | boolean | undefined>} [attrs] `false` and `undefined` remove one.
 * @property {Record<string, string | number>} [vars] CSS custom properties.
 * @property {{ [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => void }} [on]
 * @property {string} [art] The recipe that an `img` shows.
 * @property {Api.Widget} [widget] What it stands for.
 * @property {string} [pulse] It flashes whenever this changes.
 * @property {(element: HTMLElement) => void} [created]
 * @property {boolean} [unmanaged] Its children are updated by somebody else.
 */
/** @typedef {{ selector: string, props: Props, children: Child[] }} View */
/** @typedef {View | string | false | null | undefined} Child */

const SVG_TAGS = new Set(['svg', 'path', 'line', 'polyline', 'polygon', 'circle', 'text']);

/** @type {WeakMap<Node, Props>} */
const applied = new WeakMap();
/** @type {WeakMap<Node, Map<string, ChildNode>>} */
const childrenByKey = new WeakMap();

/**
 * Describes an element.
 * @param {string} selector A tag and classes, such as `div.card`.
 * @param {Props} [props]
 * @param {(Child | Child[])[]} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  return { selector, props, children: children.flat() };
}

/**
 * Describes a picture, if there is a recipe.
 * @param {string | null | undefined} art
 * @param {string} [selector]
 */
export function picture(art, selector = 'img.art') {
  return art ? h(selector, { art, attrs: { alt: '', draggable: 'false' } }) : null;
}

/**
 * The widget that an element stands for.
 * @param {Node | null | undefined} element
 */
export function widgetOf(element) {
  return element ? applied.get(element)?.widget : undefined;
}

/**
 * Makes the children of `parent` match `children`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const before = childrenByKey.get(parent);
  if (!before && children.length === 0) return;
  /** @type {Map<string, ChildNode>} */
  const after = new Map();
  /** @type {Map<string, number>} */
  const repeats = new Map();
  for (const child of children) {
    if (!child) continue;
    const name = typeof child === 'string' ? '' : `${child.selector} ${child.props.key ?? ''}`;
    const repeat = repeats.get(name) ?? 0;
    repeats.set(name, repeat + 1);
    const key = `${repeat} ${name}`;
    const old = before?.get(key);
    after.set(key, typeof child === 'string' ? updateText(old, child) : updateElement(old, child));
  }
  before?.forEach((node, key) => after.has(key) || node.remove());
  let next = parent.firstChild;
  for (const node of after.values()) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  childrenByKey.set(parent, after);
}

/** @type {(old: ChildNode | undefined, text: string) => ChildNode} */
function updateText(old, text) {
  const node = old ?? document.createTextNode('');
  if (node.textContent !== text) node.textContent = text;
  return node;
}

/** @param {string} selector */
function create(selector) {
  const [tag = 'div', ...classes] = selector.split('.');
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS('http://www.w3.org/2000/svg', tag)
    : document.createElement(tag);
  element.classList.add(...classes);
  return element;
}

/** @type {(old: ChildNode | undefined, view: View) => ChildNode} */
function updateElement(old, { selector, props, children }) {
  const element = /** @type {HTMLElement} */ (old ?? create(selector));
  const was = applied.get(element) ?? {};
  applied.set(element, props);
  for (const name in { ...was.attrs, ...props.attrs }) {
    const value = props.attrs?.[name];
    if (value === was.attrs?.[name]) continue;
    if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  for (const name in props.vars) {
    if (props.vars[name] !== was.vars?.[name]) element.style.setProperty(`--${name}`, String(props.vars[name]));
  }
  for (const name in props.on) if (!(name in (was.on ?? {}))) element.addEventListener(name, forward);
  if (props.art && props.art !== was.art) showArt(/** @type {HTMLImageElement} */ (element), props.art);
  if (was.pulse !== undefined && props.pulse !== undefined && props.pulse !== was.pulse && !calm.matches) {
    element.animate([{ scale: 1.12, filter: 'brightness(1.7)' }, {}], { duration: 260, easing: 'ease-out' });
  }
  if (!props.unmanaged) patch(element, children);
  if (!old) props.created?.(element);
  return element;
}

/**
 * Hands an event to the handler in the element's latest description.
 * @param {Event} event
 */
function forward(event) {
  const handlers = applied.get(/** @type {Node} */ (event.currentTarget))?.on;
  /** @type {Record<string, ((event: Event) => void) | undefined> | undefined} */ (handlers)?.[event.type]?.(event);
}
