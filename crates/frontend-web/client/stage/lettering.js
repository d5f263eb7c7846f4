// Where there is text on a stage in one frame, so that what comes later can keep clear of it.

import { TEXT_SCALES, settings } from '../settings.js';

/** @typedef {{ left: number, top: number, width: number, height: number }} Box In the stage's pixels. */

/** How much larger than usual the player wants text. */
export const textScale = () => TEXT_SCALES[settings.textSize] ?? 1;

/** @type {(element: Element, origin: Element) => Box} */
export function boxWithin(element, origin) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const corner = origin.getBoundingClientRect();
  return { left: left - corner.left, top: top - corner.top, width, height };
}

/** @type {(one: Box, other: Box) => boolean} */
const overlap = (one, other) =>
  one.left < other.left + other.width && other.left < one.left + one.width &&
  one.top < other.top + other.height && other.top < one.top + one.height;

export class Lettering {
  /** @param {Box[]} taken */
  constructor(taken) {
    this.taken = [...taken];
  }

  /** @param {Box} box */
  isFree(box) {
    return !this.taken.some((other) => overlap(box, other));
  }

  /** @param {Box} box */
  take(box) {
    this.taken.push(box);
  }

  /**
   * Takes a box if it is free.
   * @param {Box} box
   * @returns {boolean} Whether it was.
   */
  claim(box) {
    const isFree = this.isFree(box);
    if (isFree) this.take(box);
    return isFree;
  }
}
