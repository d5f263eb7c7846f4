// Pictures by recipe: asked for in batches, and kept for as long as the page lives.

import { api } from './api.js';

const BATCH = 128;
const RETRY_MS = 2000;

/**
 * Each recipe's picture. One with no `src` has not arrived, or could not be drawn.
 * @type {Map<string, HTMLImageElement>}
 */
const pictures = new Map();
/** @type {Map<HTMLImageElement, string>} */
const waiting = new Map();
/** @type {string[]} */
const wanted = [];

/**
 * The shared picture of a recipe, which may still be loading.
 * @param {string} recipe
 */
export function artOf(recipe) {
  let picture = pictures.get(recipe);
  if (!picture) {
    pictures.set(recipe, (picture = new Image()));
    if (wanted.push(recipe) === 1) queueMicrotask(fetchWanted);
  }
  return picture;
}

/**
 * Shows a recipe in an element, as soon as it is there.
 * @param {HTMLImageElement} element
 * @param {string} recipe
 */
export function showArt(element, recipe) {
  const { src } = artOf(recipe);
  if (src) {
    waiting.delete(element);
    element.src = src;
  } else {
    element.removeAttribute('src');
    waiting.set(element, recipe);
  }
}

function fetchWanted() {
  while (wanted.length > 0) fetchBatch(wanted.splice(0, BATCH));
}

/** @param {string[]} recipes */
async function fetchBatch(recipes) {
  const answers = await api.art(recipes).catch(() => undefined);
  if (!answers) {
    setTimeout(fetchBatch, RETRY_MS, recipes);
    return;
  }
  recipes.forEach((recipe, place) => {
    const { svg, error } = answers[place] ?? {};
    if (svg) artOf(recipe).src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
    else console.error(`Cannot draw "${recipe}": ${error}`);
  });
  waiting.forEach((recipe, element) => {
    if (artOf(recipe).src) showArt(element, recipe);
    else if (!element.isConnected) waiting.delete(element);
  });
}
