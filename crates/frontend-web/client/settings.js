// The player's preferences. They are not saves: where storage is blocked, they last as long as the page.

const KEY = 'reliquary.settings';

/** @typedef {{ muted: boolean, showSpeed: number, guide: boolean, seen: string[] }} Settings */

/** @type {Settings} */
export const settings = { muted: false, showSpeed: 1, guide: true, seen: [] };

try {
  Object.assign(settings, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
} catch {
  // The defaults stand.
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // They still hold for this page.
  }
}

/** Matches while the player has asked for less motion. */
export const calm = matchMedia('(prefers-reduced-motion: reduce)');
