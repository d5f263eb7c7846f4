// Drives the page as a player would.

import { join } from 'node:path';
import { OUTPUT } from './machine.js';

export class Player {
  constructor(page, server) {
    this.page = page;
    this.server = server;
  }

  /** The name of the run on screen. */
  get run() {
    return new URLSearchParams(new URL(this.page.url()).hash.slice(1)).get('run');
  }

  /** Starts a run by its seed link. */
  async start(game, seed = 1) {
    await this.page.goto(`${this.server.url}#game=${game}&seed=${seed}`);
    await this.page.waitForURL(/#run=/);
    await this.settle();
  }

  /** Loads a run afresh: the one on screen, or another. Needed after playing it through the server. */
  async open(run = this.run) {
    await this.page.goto('about:blank');
    await this.page.goto(`${this.server.url}#${new URLSearchParams({ run })}`);
    await this.settle();
  }

  /** Waits until a scene is up and every command has been answered. */
  settle() {
    return this.page.locator('#screen > :not([data-waiting]) > .game').waitFor();
  }

  /** The element of the widget with this key. */
  widget(key) {
    return this.page.locator(`[data-key="${key}"]:not(.tooltip *)`);
  }

  /** One of the client's own controls, such as `skip`, `pause`, `speed-4`, `hint`, `codex` or `confirm`. */
  control(id) {
    return this.page.locator(`[data-control="${id}"]`);
  }

  async click(key) {
    await this.widget(key).click();
    await this.settle();
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  async drag(from, to) {
    await this.widget(from).hover();
    await this.page.mouse.down();
    const { x, y, width, height } = await this.widget(to).boundingBox();
    await this.page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
    await this.page.mouse.up();
    await this.settle();
  }

  /** Skips the show that is playing, if there is one. */
  async skip() {
    await this.settle();
    if (await this.page.locator('[data-mode="show"]').count()) await this.page.keyboard.press('Escape');
  }

  /** The run's `Reply`, with its view and hash. */
  reply() {
    return this.server.ask(`runs/${encodeURIComponent(this.run)}`);
  }

  /** Saves `target/e2e/shots/NAME.png` once every picture has arrived. */
  async screenshot(name) {
    await this.page.waitForFunction(() => [...document.images].every((image) => image.src && image.complete));
    await this.page.screenshot({ path: join(OUTPUT, 'shots', `${name}.png`) });
  }

  /** The regions and controls that stick out of the window or are cut off sideways. There should be none. */
  overflowing() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll('header, [data-region], .panel, .bottom [tabindex], .token:not([data-state])')]
        .filter((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          const cut = element.matches('header, .column, .bottom, .dialog, .panel') && element.scrollWidth > element.clientWidth + 1;
          return cut || left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
        })
        .map((element) => element.dataset.key ?? element.className));
  }
}
