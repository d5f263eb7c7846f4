// Colours: a game's theme, and what each role looks like.

/** @type {Map<string, string>} */
const colours = new Map();
let current = '';

/**
 * A theme as CSS custom properties.
 * @param {Api.Theme} theme
 */
export function themeVars(theme) {
  const given = Object.entries({ background: theme.background, panel: theme.panel, accent: theme.accent });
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
  document.documentElement.removeAttribute('style');
  for (const [name, colour] of vars) document.documentElement.style.setProperty(`--${name}`, colour);
}

/**
 * A role's colour as `#rrggbb`, for the canvas.
 * @param {Api.Role} role
 */
export function colourOf(role) {
  const colour = colours.get(role) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${role}`).trim();
  colours.set(role, colour);
  return colour;
}
