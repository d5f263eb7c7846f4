// Which key does what: the names of keys on any layout, and the keys that the player has changed.

import { changeSettings, settings } from '../settings.js';

/** The shortcuts that every game shares, with their keys before any change. */
export const SHORTCUTS = {
  hint: { key: 'h', label: 'Hint' },
  codex: { key: 'c', label: 'Codex' },
  pause: { key: 'p', label: 'Pause' },
  faster: { key: '+', label: 'Faster' },
  slower: { key: '-', label: 'Slower' },
  mute: { key: 'm', label: 'Sound on or off' },
  help: { key: '?', label: 'Help' },
};
/** @typedef {keyof typeof SHORTCUTS} Shortcut */
export const SHORTCUT_NAMES = /** @type {Shortcut[]} */ (Object.keys(SHORTCUTS));

/** These work the page itself, so they cannot be changed or given to anything else. */
export const FIXED_KEYS = ['tab', 'enter', 'escape'];
export const ARROW_KEYS = ['left', 'right', 'up', 'down'];

/** @type {Record<string, string>} */
const KEY_NAMES = { space: 'Space', enter: 'Enter', escape: 'Esc', tab: 'Tab', left: '←', right: '→', up: '↑', down: '↓' };
/** Safari gives the key that ends a composition this code, and no other sign. */
const COMPOSITION_CODE = 229;

/** The game on screen, whose keys are meant. */
let game = '';

/** @param {string} id */
export function useKeysOf(id) {
  game = id;
}

/** @param {string} key */
export const keyName = (key) => KEY_NAMES[key] ?? key.toUpperCase();

/**
 * Whether a key press belongs to an input method that is composing text.
 * @param {KeyboardEvent} event
 */
export const isComposing = (event) => event.isComposing || event.keyCode === COMPOSITION_CODE;

/**
 * The keys that a press may stand for, the likeliest first. The digit row counts as digits whatever it types, as on
 * AZERTY, and a letter of another alphabet counts as the Latin one in its place.
 * @param {KeyboardEvent} event
 */
export function keysOf({ key, code, shiftKey }) {
  const typed = key === ' ' ? 'space' : key.toLowerCase().replace(/^arrow/, '');
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && !shiftKey) return [digit, typed];
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  const isForeign = /\P{ASCII}/u.test(key) || key === 'Process';
  return letter && isForeign ? [letter.toLowerCase(), typed] : [typed];
}

/**
 * The key to press for one of the game's hotkeys.
 * @param {string} hotkey
 */
export const keyFor = (hotkey) => settings.keys[`${game}/${hotkey}`] ?? hotkey;

/** The game's hotkeys that are not on their own key. */
export function changedHotkeys() {
  const prefix = `${game}/`;
  const names = game ? Object.keys(settings.keys) : [];
  return names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}

/**
 * The game's hotkey that a key stands for.
 * @param {string} key
 */
export const hotkeyOn = (key) => changedHotkeys().find((hotkey) => keyFor(hotkey) === key) ?? (keyFor(key) === key ? key : undefined);

/** @param {Shortcut} shortcut */
export const keyOfShortcut = (shortcut) => settings.keys[`/${shortcut}`] ?? SHORTCUTS[shortcut].key;

/** @param {string} key */
export const shortcutOn = (key) => SHORTCUT_NAMES.find((shortcut) => keyOfShortcut(shortcut) === key);

/**
 * Puts a hotkey on a key. The hotkey that had the key takes the freed one, so two never share a key on any screen.
 * @type {(hotkey: string, key: string) => void}
 */
export function bindHotkey(hotkey, key) {
  const keys = { ...settings.keys };
  /** @type {(moved: string, to: string) => void} */
  const put = (moved, to) => {
    if (moved === to) delete keys[`${game}/${moved}`];
    else keys[`${game}/${moved}`] = to;
  };
  put(hotkeyOn(key) ?? key, keyFor(hotkey));
  put(hotkey, key);
  changeSettings({ keys });
}

/**
 * Puts a shortcut on a key. A shortcut that had the key takes the freed one.
 * @type {(shortcut: Shortcut, key: string) => void}
 */
export function bindShortcut(shortcut, key) {
  const keys = { ...settings.keys };
  const displaced = shortcutOn(key);
  if (displaced) keys[`/${displaced}`] = keyOfShortcut(shortcut);
  keys[`/${shortcut}`] = key;
  changeSettings({ keys });
}

/** Puts back the shortcuts and the keys of the game on screen. */
export function resetKeys() {
  const others = Object.entries(settings.keys).filter(([name]) => !name.startsWith('/') && !name.startsWith(`${game}/`));
  changeSettings({ keys: Object.fromEntries(others) });
}
