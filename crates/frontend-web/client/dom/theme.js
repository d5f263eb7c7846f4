// The page's look: a game's theme, the player's palette and text size, and the colour of each role.

import { TEXT_SCALES, onSettings, settings } from '../settings.js';

const THEME_COLOURS = /** @type {const} */ (['background', 'panel', 'accent']);

/** @type {Map<string, string>} */
const colours = new Map();
let current = '';

function applySettings() {
  const { dataset, style } = document.documentElement;
  dataset.palette = settings.colourBlind ? 'colour-blind' : 'usual';
  dataset.textSize = settings.textSize;
  style.setProperty('--text-scale', String(TEXT_SCALES[settings.textSize]));
  colours.clear();
}

applySettings();
onSettings(applySettings);

/**
 * A theme as CSS custom properties.
 * @param {Api.Theme} theme
 */
export function themeVars(theme) {
  const given = THEME_COLOURS.map((name) => /** @type {const} */ ([name, theme[name]]));
  return Object.fromEntries(given.filter(([, hex]) => /^[\da-f]{6}$/i.test(hex)).map(([name, hex]) => [name, `#${hex}`]));
}

/**
 * Colours the whole page, or without a theme restores the colours of the home screen.
 * @param {Api.Theme} [theme]
 */
export function applyTheme(theme) {
  const vars = Object.entries(theme ? themeVars(theme) : {});
  if (String(vars) === current) return;
  current = String(vars);
  colours.clear();
  const { style } = document.documentElement;
  for (const name of THEME_COLOURS) style.removeProperty(`--${name}`);
  for (const [name, colour] of vars) style.setProperty(`--${name}`, colour);
}

/**
 * A role's colour as `#rrggbb`, for the canvas.
 * @param {Api.Role | 'ally-bar' | 'enemy-bar'} role
 */
export function colourOf(role) {
  const colour = colours.get(role) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${role}`).trim();
  colours.set(role, colour);
  return colour;
}
