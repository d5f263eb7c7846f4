// The fragments that name a screen.

/** @param {string} run */
export const runLink = (run) => `#${new URLSearchParams({ run })}`;

/** @type {(game: string, seed: string) => string} */
export const seedLink = (game, seed) => `#${new URLSearchParams({ game, seed })}`;
