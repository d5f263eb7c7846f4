// The bars under tokens. They are painted on the canvas, where a hundred can drain at once for nothing.

import { colourOf } from '../dom/theme.js';
import { clamp, shortNumber } from '../numbers.js';

/** @import { Actor } from './actor.js' */
/** @import { Projection } from './projection.js' */

/** A token this many pixels across has room for its HP in figures. */
const ROOMY = 96;

/**
 * The size in pixels of a token's bars, and of the whole stack.
 * @param {Api.Token} token
 * @param {number} unit
 */
export function barSizes({ scale, vitals }, unit) {
  const size = scale * unit;
  const life = Math.round(size >= ROOMY ? clamp(size * 0.1, 13, 20) : clamp(size * 0.09, 3, 8));
  const thin = Math.round(clamp(size * 0.05, 2, 7));
  const extras = Number(Boolean(vitals?.max_mana)) + Number(vitals?.charge !== undefined);
  return { width: Math.round(Math.min(size * 0.86, 90 + size * 0.35)), life, thin, stack: vitals ? life + extras * (thin + 1) + 2 : 0 };
}

/** @type {(pen: CanvasRenderingContext2D, actor: Actor, projection: Projection, crowded: boolean) => void} */
export function paintBars(pen, { token, at, bars, dead, exit }, projection, crowded) {
  const { vitals, scale, widget } = token;
  if (!vitals || dead || exit !== undefined) return;
  const enemy = widget.role === 'enemy';
  if (enemy && (bars.lost === 0 || (crowded && bars.lost === 1))) return;
  const { width, life, thin, stack } = barSizes(token, projection.unit);
  const left = Math.round(projection.x(at) - width / 2);
  let top = Math.round(projection.y(at) + scale * projection.unit * 0.36);
  /** @type {(colour: string, from: number, share: number, height: number) => void} */
  const fill = (colour, from, share, height) => {
    if (share <= 0) return;
    pen.fillStyle = colour;
    pen.fillRect(left + from * width, top, share * width, height);
  };
  pen.fillStyle = '#07060bea';
  pen.fillRect(left - 1, top - 1, width + 2, stack);
  fill('#ffe9b8', bars.hp, bars.lost - bars.hp, life);
  fill(enemy ? '#e0483f' : '#4fc463', 0, bars.hp, life);
  fill(colourOf('shield'), bars.hp, Math.min(bars.shield, 1 - bars.hp), life);
  fill('#ffffff38', 0, bars.hp, life * 0.4);
  if (life >= 13) {
    const shield = vitals.shield > 0 ? ` +${shortNumber(vitals.shield)}` : '';
    const hp = shortNumber(Math.max(vitals.hp, 0));
    const most = ` / ${shortNumber(vitals.max_hp)}`;
    pen.font = `700 ${life - 2}px Arial, sans-serif`;
    // Measured at full HP, so that the form does not change as the bar drains.
    const text = `${hp}${pen.measureText(most + most + shield).width < width ? most : ''}${shield}`;
    pen.lineWidth = 2.5;
    pen.strokeStyle = '#07060bcc';
    pen.strokeText(text, left + width / 2, top + life / 2 + 1, width);
    pen.fillStyle = '#fff';
    pen.fillText(text, left + width / 2, top + life / 2 + 1, width);
  }
  top += life + 1;
  if (vitals.max_mana > 0) {
    fill(colourOf('mana'), 0, bars.mana, thin);
    top += thin + 1;
  }
  if (vitals.charge !== undefined) fill(vitals.charge >= 1 ? '#fffbe0' : colourOf('money'), 0, bars.charge, thin);
}
