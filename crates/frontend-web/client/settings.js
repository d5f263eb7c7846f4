// The player's preferences. They are not saves: where storage is blocked, they last as long as the page.

const STORAGE_KEY = 'reliquary.settings';

/**
 * @typedef {object} Settings
 * @property {boolean} muted
 * @property {number} volume From 0 to 100.
 * @property {boolean} colourBlind
 * @property {string} textSize One of `TEXT_SIZES`.
 * @property {number} showSpeed One of `SPEEDS`.
 * @property {boolean} guide
 * @property {string[]} seen The steps of the guides that have been read.
 * @property {Record<string, string>} keys The keys that were changed, by `GAME/HOTKEY` or `/SHORTCUT`.
 */

export const SPEEDS = [1, 2, 4];
/** How much each text size enlarges the page. @type {Record<string, number>} */
export const TEXT_SCALES = { normal: 1, large: 1.12, largest: 1.25 };
export const TEXT_SIZES = Object.keys(TEXT_SCALES);
export const LOUDEST = 100;

/** @type {Settings} */
const DEFAULTS = { muted: false, volume: 70, colourBlind: false, textSize: 'normal', showSpeed: 1, guide: true, seen: [], keys: {} };

/** @param {unknown} value */
const isBoolean = (value) => typeof value === 'boolean';

/** @type {Record<keyof Settings, (value: any) => boolean>} */
const IS_VALID = {
  muted: isBoolean,
  volume: (value) => Number.isInteger(value) && value >= 0 && value <= LOUDEST,
  colourBlind: isBoolean,
  textSize: (value) => TEXT_SIZES.includes(value),
  showSpeed: (value) => SPEEDS.includes(value),
  guide: isBoolean,
  seen: Array.isArray,
  keys: (value) => value instanceof Object && Object.values(value).every((key) => typeof key === 'string'),
};

/** What is stored and makes sense. The defaults stand for the rest. */
function stored() {
  try {
    const saved = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}');
    const valid = Object.entries(IS_VALID).filter(([name, isValid]) => isValid(saved[name]));
    return Object.fromEntries(valid.map(([name]) => [name, saved[name]]));
  } catch {
    return {};
  }
}

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...stored() };

const changes = new EventTarget();

/** @type {(changed: () => void, signal?: AbortSignal) => void} */
export const onSettings = (changed, signal) => changes.addEventListener('change', changed, { signal });

/** @param {Partial<Settings>} values */
function adopt(values) {
  Object.assign(settings, values);
  changes.dispatchEvent(new Event('change'));
}

/** @param {Partial<Settings>} values */
export function changeSettings(values) {
  adopt(values);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(settings));
  } catch {
    // They still hold for this page.
  }
}

// Otherwise this tab's next change would write its old values over those of another tab.
addEventListener('storage', ({ key }) => key === STORAGE_KEY && adopt(stored()));

/** Matches while the player has asked for less motion. */
export const calm = matchMedia('(prefers-reduced-motion: reduce)');
