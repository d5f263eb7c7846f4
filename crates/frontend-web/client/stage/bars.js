// The bars under tokens. They are painted on the canvas, where a hundred can drain at once for nothing.

import { colourOf } from '../dom/theme.js';
import { clamp, shortNumber } from '../numbers.js';

/** @import { Actor } from './actor.js' */
/** @import { Box, Lettering } from './lettering.js' */
/** @import { Projection } from './projection.js' */

/** A token this many pixels across has room for its HP in figures. */
const ROOMY = 96;
/** A bar this many pixels high has room for them. */
const LETTERED = 14;
/** How far below a token's middle its bars start, in widths of the token. */
export const FEET = 0.36;

/**
 * The size in pixels of a token's bars, and of the whole stack.
 * @param {Api.Token} token
 * @param {number} unit
 */
export function barSizes({ scale, vitals }, unit) {
  const size = scale * unit;
  const life = Math.round(size >= ROOMY ? clamp(size * 0.1, LETTERED, 20) : clamp(size * 0.09, 3, 8));
  const thin = Math.round(clamp(size * 0.05, 2, 7));
  const extras = Number(Boolean(vitals?.max_mana)) + Number(vitals?.charge !== undefined);
  return { width: Math.round(Math.min(size * 0.86, 90 + size * 0.35)), life, thin, stack: vitals ? life + extras * (thin + 1) + 2 : 0 };
}

/** @type {(actor: Actor, crowded: boolean) => boolean} */
function hasBars({ token, bars, dead, exit }, crowded) {
  if (!token.vitals || dead || exit !== undefined) return false;
  return token.widget.role !== 'enemy' || (bars.lost > 0 && !(crowded && bars.lost === 1));
}

/** Where a token's HP bar is. @type {(actor: Actor, projection: Projection) => Box} */
function lifeBox({ token, at }, projection) {
  const { width, life } = barSizes(token, projection.unit);
  const left = Math.round(projection.x(at) - width / 2);
  const top = Math.round(projection.y(at) + token.scale * projection.unit * FEET);
  return { left, top, width, height: life };
}

/**
 * Paints every token's bars. In a crowd the player's side lies on top, and then the larger monsters.
 * @type {(pen: CanvasRenderingContext2D, actors: Actor[], projection: Projection, crowded: boolean, lettering: Lettering) => void}
 */
export function paintBars(pen, actors, projection, crowded, lettering) {
  /** @param {Actor} actor */
  const isEnemy = ({ token }) => Number(token.widget.role === 'enemy');
  const barred = actors.filter((actor) => hasBars(actor, crowded));
  barred.sort((one, other) => isEnemy(one) - isEnemy(other) || other.token.scale - one.token.scale);
  const stacks = barred.map((actor) => {
    const box = lifeBox(actor, projection);
    return { actor, box, lettered: box.height >= LETTERED && lettering.claim(box) };
  });
  // No bar may cover the figures on another.
  stacks.sort((one, other) => Number(other.lettered) - Number(one.lettered));
  for (const { actor, box, lettered } of stacks.reverse()) paintStack(pen, actor, box, projection.unit, lettered);
}

/** @type {(pen: CanvasRenderingContext2D, actor: Actor, box: Box, unit: number, lettered: boolean) => void} */
function paintStack(pen, { token, bars }, box, unit, lettered) {
  const { vitals, widget } = token;
  if (!vitals) return;
  const enemy = widget.role === 'enemy';
  const { width, life, thin, stack } = barSizes(token, unit);
  const { left } = box;
  let { top } = box;
  /** @type {(colour: string, from: number, share: number, height: number) => void} */
  const fill = (colour, from, share, height) => {
    if (share <= 0) return;
    pen.fillStyle = colour;
    pen.fillRect(left + from * width, top, share * width, height);
  };
  pen.fillStyle = '#07060bea';
  pen.fillRect(left - 1, top - 1, width + 2, stack);
  fill('#ffe9b8', bars.hp, bars.lost - bars.hp, life);
  fill(colourOf(enemy ? 'enemy-bar' : 'ally-bar'), 0, bars.hp, life);
  fill(colourOf('shield'), bars.hp, Math.min(bars.shield, 1 - bars.hp), life);
  fill('#ffffff38', 0, bars.hp, life * 0.4);
  if (lettered) {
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
