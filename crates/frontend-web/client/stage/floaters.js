// Numbers and words that rise from tokens. Amounts that come close together merge, so they never pile up.

import { colourOf } from '../dom/theme.js';
import { clamp, shortNumber } from '../numbers.js';
import { calm } from '../settings.js';
import { artSprite } from './effects.js';

/** @import { Actor, Elapsed } from './actor.js' */
/** @import { Projection } from './projection.js' */
/**
 * @typedef {object} Floater
 * @property {Actor} actor
 * @property {'number' | 'word' | 'skill'} kind
 * @property {string} text
 * @property {Api.Role} role
 * @property {number} amount
 * @property {boolean} big
 * @property {string | null} art
 * @property {number} age
 * @property {number} line How many lines above the first it is written.
 */

const LIFE_MS = 950;
const MERGE_MS = 520;
const MOST = 36;
const MOST_FOR_A_TOKEN = 3;
/** @type {Partial<Record<Api.Role, string>>} */
const SIGNS = { good: '+', health: '+', shield: '+', mana: '+', money: '+', experience: '+' };

/**
 * Whether an amount in this role hurts.
 * @param {Api.Role} role
 */
export const isDamage = (role) => ['physical', 'magic', 'pure', 'bad'].includes(role);

export class Floaters {
  /** @type {Floater[]} */
  #live = [];

  /** @param {Projection} projection */
  constructor(projection) {
    this.projection = projection;
  }

  clear() {
    this.#live = [];
  }

  /** @type {(actor: Actor, amount: number, role: Api.Role, big: boolean) => void} */
  number(actor, amount, role, big) {
    // In a crowd, neighbours on one side share a number, since two so close could not both be read.
    /** @param {Actor} other */
    const isBeside = (other) =>
      other.token.widget.role === actor.token.widget.role &&
      Math.hypot(other.at.x - actor.at.x, other.at.y - actor.at.y) * this.projection.unit < 26;
    const recent = this.#live.find((old) => old.kind === 'number' && old.role === role && old.age < MERGE_MS && isBeside(old.actor));
    if (!recent) this.#live = this.#live.filter((old) => !(old.kind === 'number' && old.role === role && old.actor === actor));
    const floater = recent ?? this.#add(actor, 'number', '', role);
    floater.amount += amount;
    floater.big ||= big;
    floater.text = `${floater.amount > 0 ? (SIGNS[role] ?? '') : ''}${shortNumber(floater.amount)}${floater.big ? '!' : ''}`;
  }

  /** @type {(actor: Actor, kind: 'word' | 'skill', text: string, role: Api.Role, art?: string | null) => void} */
  word(actor, kind, text, role, art = null) {
    if (text && !this.#live.some((old) => old.actor === actor && old.text === text)) this.#add(actor, kind, text, role).art = art;
  }

  /** @type {(actor: Actor, kind: Floater['kind'], text: string, role: Api.Role) => Floater} */
  #add(actor, kind, text, role) {
    const own = this.#live.filter((old) => old.actor === actor);
    const oldest = own.length >= MOST_FOR_A_TOKEN ? own.shift() : this.#live.at(-MOST);
    this.#live = this.#live.filter((old) => old !== oldest);
    const line = (kind === 'skill' ? [2, 1, 0] : [0, 1, 2]).find((free) => own.every((old) => old.line !== free)) ?? 0;
    const floater = { actor, kind, text, role, amount: 0, big: false, art: null, age: 0, line };
    this.#live.push(floater);
    return floater;
  }

  /** @type {(pen: CanvasRenderingContext2D, elapsed: Elapsed) => boolean} */
  paint(pen, elapsed) {
    this.#live = this.#live.filter((floater) => (floater.age += elapsed.flourish) < LIFE_MS);
    for (const floater of this.#live) this.#paintOne(pen, floater);
    pen.globalAlpha = 1;
    return this.#live.length > 0;
  }

  /** @type {(pen: CanvasRenderingContext2D, floater: Floater) => void} */
  #paintOne(pen, { actor, kind, text, role, big, art, age, line }) {
    const { projection } = this;
    const size = actor.token.scale * projection.unit;
    const base = clamp(size * 0.25, 13, 30);
    const height = Math.round(base * (kind === 'number' ? (big ? 1.4 : 1) : 0.82));
    const done = age / LIFE_MS;
    const rise = calm.matches ? 0 : (1 - (1 - done) ** 3) * base * (kind === 'skill' ? 0.3 : 0.9);
    pen.font = `700 ${height}px Arial, sans-serif`;
    const half = pen.measureText(text).width / 2 + height * 0.4;
    const x = Math.round(clamp(projection.x(actor.at), half + height, projection.width - half));
    const first = projection.y(actor.at) - size * 0.18 - rise;
    // At the top edge there is no room above, so further lines go below.
    const y = Math.round(Math.max(first, height * 0.6) + line * base * (first > base * 3 ? -1.15 : 1.15));
    pen.globalAlpha = Math.min(1, (1 - done) * 4);
    if (kind === 'skill') {
      const image = artSprite(art);
      const inset = image ? height * 1.1 : 0;
      pen.beginPath();
      pen.roundRect(x - half - inset, y - height * 0.75, half * 2 + inset, height * 1.4, height * 0.7);
      pen.fillStyle = '#0b0913d8';
      pen.fill();
      pen.lineWidth = 1;
      pen.strokeStyle = colourOf(role);
      pen.stroke();
      if (image) pen.drawImage(image, x - half - inset, y - height * 0.75, height * 1.4, height * 1.4);
    } else {
      pen.lineWidth = height / 4;
      pen.strokeStyle = '#0b0710';
      pen.strokeText(text, x, y);
    }
    pen.fillStyle = kind === 'skill' ? '#fff6e0' : colourOf(role === 'health' ? 'good' : role);
    pen.fillText(text, x, y);
  }
}
