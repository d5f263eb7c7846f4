// Projectiles, rays, flashes and sparks, painted on the stage's canvas.

import { artOf } from '../host/art.js';
import { calm } from '../settings.js';

/** @import { Actor, Elapsed } from './actor.js' */
/** @import { Projection } from './projection.js' */
/** @typedef {(pen: CanvasRenderingContext2D, done: number) => void} Paint */

/** Beyond this many at once, ornaments are left out. */
const BUSY = 140;
const TURN = Math.PI * 2;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/**
 * A small bitmap, painted once: gradients and SVG are too slow to paint on every frame.
 * @type {(name: string, paint: (pen: CanvasRenderingContext2D) => void) => HTMLCanvasElement}
 */
function sprite(name, paint) {
  let canvas = sprites.get(name);
  if (!canvas) {
    canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
    paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')));
    sprites.set(name, canvas);
  }
  return canvas;
}

/** @param {string} colour */
const glow = (colour) =>
  sprite(colour, (pen) => {
    const light = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
    light.addColorStop(0, '#ffffff');
    light.addColorStop(0.25, `${colour}ee`);
    light.addColorStop(1, `${colour}00`);
    pen.fillStyle = light;
    pen.fillRect(0, 0, 64, 64);
  });

/**
 * A recipe's picture as a bitmap, if it has arrived.
 * @param {string | null} recipe
 */
export function artSprite(recipe) {
  const image = recipe ? artOf(recipe) : undefined;
  return image?.src && image.complete ? sprite(`art ${recipe}`, (pen) => pen.drawImage(image, 0, 0, 64, 64)) : undefined;
}

/** @type {(pen: CanvasRenderingContext2D, image: CanvasImageSource, x: number, y: number, size: number) => void} */
const stamp = (pen, image, x, y, size) => pen.drawImage(image, x - size / 2, y - size / 2, size, size);

export class Effects {
  /** @type {{ paint: Paint, ms: number, age: number, clock: keyof Elapsed }[]} */
  #live = [];

  /** @param {Projection} projection */
  constructor(projection) {
    this.projection = projection;
  }

  clear() {
    this.#live = [];
  }

  /** @type {(pen: CanvasRenderingContext2D, elapsed: Elapsed) => boolean} */
  paint(pen, elapsed) {
    this.#live = this.#live.filter((effect) => (effect.age += elapsed[effect.clock]) < effect.ms);
    for (const { paint, age, ms } of this.#live) {
      pen.globalAlpha = 1;
      paint(pen, age / ms);
    }
    pen.globalAlpha = 1;
    return this.#live.length > 0;
  }

  /** @type {(ms: number, paint: Paint, clock?: keyof Elapsed) => void} */
  #add(ms, paint, clock = 'flourish') {
    if (this.#live.length < BUSY * 2) this.#live.push({ paint, ms, age: 0, clock });
  }

  /**
   * The middle of a figure, and its size, in pixels.
   * @param {Actor} actor
   */
  #body({ at, token }) {
    const size = token.scale * this.projection.unit;
    return { x: this.projection.x(at), y: this.projection.y(at) - size * 0.12, size };
  }

  /** @type {(from: Actor, target: Actor, ms: number, colour: string, art: string | null) => void} */
  projectile(from, target, ms, colour, art) {
    const start = this.#body(from);
    const size = Math.min(Math.max(start.size, 40), 130) * 0.42;
    this.#add(Math.max(ms, 60), (pen, done) => {
      const end = this.#body(target);
      const rise = Math.abs(end.x - start.x) * 0.1;
      /** @type {(share: number) => [number, number]} */
      const along = (share) => [start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share - Math.sin(share * Math.PI) * rise];
      const [head, tail] = [along(done), along(Math.max(0, done - 0.22))];
      for (const [width, tint] of /** @type {const} */ ([[0.24, `${colour}55`], [0.08, colour]])) {
        pen.lineWidth = size * width;
        pen.strokeStyle = tint;
        pen.beginPath();
        pen.moveTo(...tail);
        pen.lineTo(...head);
        pen.stroke();
      }
      const image = artSprite(art);
      stamp(pen, image ?? glow(colour), ...head, image ? size * 1.2 : size);
    }, 'game');
  }

  /** @type {(from: Actor, target: Actor, colour: string) => void} */
  beam(from, target, colour) {
    this.#add(380, (pen, done) => {
      const [start, end] = [this.#body(from), this.#body(target)];
      const width = Math.min(start.size, 110) * (1 - done);
      pen.beginPath();
      pen.moveTo(start.x, start.y);
      pen.lineTo(end.x, end.y);
      for (const [share, tint] of /** @type {const} */ ([[0.3, `${colour}44`], [0.14, colour], [0.05, '#fff']])) {
        pen.lineWidth = width * share;
        pen.strokeStyle = tint;
        pen.stroke();
      }
      stamp(pen, glow(colour), end.x, end.y, width);
    });
  }

  /** @type {(point: Api.Point, radius: number, colour: string) => void} */
  burst(point, radius, colour) {
    const { projection } = this;
    this.#add(520, (pen, done) => {
      const reach = Math.max(radius, 0.1) * (1 - (1 - done) ** 4 * 0.7);
      pen.globalAlpha = 1 - done;
      pen.beginPath();
      pen.ellipse(projection.x(point), projection.y(point), reach * projection.across, reach * projection.down, 0, 0, TURN);
      pen.fillStyle = `${colour}66`;
      pen.fill();
      pen.lineWidth = 3;
      pen.strokeStyle = colour;
      pen.stroke();
    });
  }

  /**
   * A ring of light that spreads from a figure's feet.
   * @type {(actor: Actor, colour: string) => void}
   */
  flare(actor, colour) {
    this.#add(560, (pen, done) => {
      const { x, y, size } = this.#body(actor);
      pen.globalAlpha = (1 - done) * 0.7;
      stamp(pen, glow(colour), x, y, size * (1 + done * 0.6));
      pen.globalAlpha = 1 - done;
      pen.lineWidth = 3;
      pen.strokeStyle = colour;
      pen.beginPath();
      pen.ellipse(x, y + size * 0.42, size * (0.35 + done * 0.5), size * (0.12 + done * 0.18), 0, 0, TURN);
      pen.stroke();
    });
  }

  /**
   * Sparks that scatter from a figure, or with `rise` drift up from it.
   * @type {(actor: Actor, colour: string, count: number, rise?: boolean) => void}
   */
  sparks(actor, colour, count, rise = false) {
    if (calm.matches || this.#live.length > BUSY) return;
    const { x, y, size } = this.#body(actor);
    const headings = Array.from({ length: count }, () => ({ angle: Math.random() * TURN, speed: 0.3 + Math.random() * 0.45 }));
    this.#add(rise ? 700 : 340, (pen, done) => {
      const [spread, grain] = [size * (1 - (1 - done) ** 2), Math.min(size, 120) * 0.075 * (1 - done) + 1];
      if (!rise && done < 0.4) stamp(pen, glow(colour), x, y, Math.min(size, 140) * 0.8 * (1 - done * 2));
      pen.fillStyle = colour;
      for (const { angle, speed } of headings) {
        const across = Math.cos(angle) * speed * (rise ? size * 0.6 : spread);
        const down = rise ? size * 0.3 - speed * spread * 1.5 : Math.sin(angle) * speed * spread + done * done * size * 0.2;
        pen.fillRect(x + across - grain / 2, y + down - grain / 2, grain, grain);
      }
    });
  }
}
