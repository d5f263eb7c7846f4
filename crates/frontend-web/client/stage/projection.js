// From a stage's own units to pixels.

import { textScale } from './lettering.js';

/** Room above the top row, in units, for figures that stand taller than their square. */
const HEADROOM = 0.28;
const MARGIN = 10;
/** Pixels under a field for the captions of its lowest row, if there are any to spare. */
const FOOTROOM = 24;

export class Projection {
  width = 0;
  height = 0;
  left = 0;
  top = 0;
  /** Pixels in a unit: across, down, and for the size of a token. */
  across = 1;
  down = 1;
  unit = 1;

  /**
   * Fits a stage into a box.
   * @param {Api.Field | Api.Graph} stage
   * @param {number} width
   * @param {number} height
   */
  fit(stage, width, height) {
    const [columns, rows] = [Math.max(stage.size.x, 1), Math.max(stage.size.y, 1)];
    const widest = Math.max(width - 2 * MARGIN, 1) / columns;
    const tallest = Math.max(height - MARGIN, 1) / (rows + HEADROOM);
    const isField = 'stretch' in stage;
    this.unit = isField ? Math.min(widest, tallest) : Math.min(widest, tallest, height / 6);
    this.across = Math.min(widest, this.unit * (isField ? Math.max(stage.stretch, 1) : 3));
    this.down = isField ? this.unit : Math.min(tallest, this.unit * 3);
    this.width = width;
    this.height = height;
    this.left = (width - this.across * columns) / 2;
    // A field that is lower than its box sinks, so that its figures stand on the backdrop's ground.
    const spare = height - MARGIN - this.down * (rows + HEADROOM);
    const sunk = Math.max(0, spare * 0.9 - FOOTROOM * textScale());
    this.top = isField ? this.down * HEADROOM + sunk : (this.down * HEADROOM + spare) / 2;
  }

  /** @param {Api.Point} point */
  x(point) {
    return this.left + point.x * this.across;
  }

  /** @param {Api.Point} point */
  y(point) {
    return this.top + point.y * this.down;
  }
}
