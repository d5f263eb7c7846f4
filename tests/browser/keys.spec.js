// A key does what the screen says, and real-time control is exact.

import { expect, test } from './harness/index.js';

const view = async (player) => (await player.reply()).view;
const names = async (player) => (await player.journal()).map((command) => command.do);

/** Presses a key as another layout, or an input method, would report it. */
async function pressAs(player, key) {
  const keyboard = await player.page.context().newCDPSession(player.page);
  await player.settle();
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', ...key });
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  await player.settle();
}

test.describe('in the arena', () => {
  test.use({ flags: ['--set', 'rules.start.gold=50'] });

  test('E sells the unit whose tooltip offers it, and only that shows the key', async ({ player, page }) => {
    await player.start('arena', 7);
    await player.press('1');
    await player.press('2');
    const [selected, pointedAt] = (await view(player)).units.map(({ id }) => id);
    await player.click(`unit-${selected}`);
    await player.widget(`unit-${pointedAt}`).hover();
    await expect(page.locator('[data-hotkey=e] > kbd:visible')).toHaveCount(1);
    await expect(page.locator('.tooltip [data-hotkey=e] > kbd')).toBeVisible();
    await player.press('e');
    expect((await view(player)).units.map(({ id }) => id)).toEqual([selected]);
    await page.mouse.move(0, 0);
    await player.press('e');
    expect((await view(player)).units).toEqual([]);
  });

  test('Space presses the focused button, and fights once the focus is let go of', async ({ player }) => {
    await player.start('arena', 7);
    await player.press('1');
    await player.press('Tab');
    await player.widget('reroll').focus();
    await expect(player.widget('fight').locator('kbd')).toBeHidden();
    await player.press('Space');
    await player.press('Escape');
    await expect(player.widget('fight').locator('kbd')).toBeVisible();
    await player.press('Space');
    expect(await names(player)).toEqual(['buy', 'reroll', 'fight']);
  });

  test('hotkeys work on AZERTY and Russian layouts', async ({ player }) => {
    await player.start('arena', 7);
    await pressAs(player, { key: '&', code: 'Digit1' });
    await pressAs(player, { key: 'в', code: 'KeyD' });
    // On Dvorak, the key in the place of F types U, and is not F.
    await pressAs(player, { key: 'u', code: 'KeyF' });
    expect(await names(player)).toEqual(['buy', 'reroll']);
  });
});

test('the Enter that confirms a composition does not submit the form', async ({ player, page, server }) => {
  await page.goto(server.url);
  await player.use(page.locator('[data-game=arena] [data-control=seeded]'));
  await page.getByLabel('Name').focus();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'に', selectionStart: 1, selectionEnd: 1 });
  await pressAs(player, { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 });
  await keyboard.send('Input.insertText', { text: '二' });
  await player.press('Enter');
  await page.locator('.game').waitFor();
  expect((await server.ask('runs')).map(({ name }) => name)).toEqual(['二']);
});

test.describe('with the guide on', () => {
  test.use({ guide: true });

  test('the first Tab reaches the guide, and Esc dismisses it', async ({ player, page, server }) => {
    await player.start('siege', 7);
    await server.send(player.run, { do: 'choose', hero: 'mage' });
    await player.open();
    await player.press('Tab');
    await expect(page.locator('.coach :focus')).toHaveCount(1);
    await player.press('Escape');
    await expect(page.locator('.coach')).toHaveCount(0);
  });
});

test.describe('in Siege', () => {
  test.use({ flags: ['--set', 'rules.start_gold=500'] });

  /** Opens a run whose hero is chosen. It is paused, so that the hero stays in place and only the orders change. */
  async function openPaused(player, ...commands) {
    await player.start('siege', 7);
    await player.server.send(player.run, { do: 'choose', hero: 'warrior' }, ...commands);
    await player.open();
  }

  async function destination(player) {
    await player.settle();
    return (await view(player)).destination;
  }

  test('the focus stays in an offer, and Space after an arrow key keeps no card', async ({ player, page }) => {
    await openPaused(player, { do: 'draw' });
    for (const key of ['ArrowRight', 'Space', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'Space', ...Array(5).fill('Tab'), ...Array(7).fill('Shift+Tab')]) {
      await player.press(key);
      await expect(page.locator('.veil :focus'), `after ${key}`).toHaveCount(1);
    }
    expect(await names(player)).toEqual(['choose', 'draw']);
    await player.widget('offer-0').focus();
    await player.press('Enter');
    expect((await names(player)).at(-1)).toBe('keep');
  });

  test('the hero follows the keys that are down', async ({ player, page }) => {
    await openPaused(player);
    const { lane } = await view(player);
    await page.keyboard.down('ArrowLeft');
    expect(await destination(player)).toBe(0);
    await page.keyboard.down('ArrowRight');
    expect(await destination(player)).toBe(lane);
    await page.keyboard.up('ArrowRight');
    expect(await destination(player), 'a tap the other way does not stop him').toBe(0);

    await player.whileHostHangs(() => page.keyboard.press('d').then(() => page.keyboard.up('ArrowLeft')));
    await player.click('offer-0');
    expect(await destination(player), 'let go of as the offer opened').toBeNull();

    await player.press('d');
    await page.keyboard.down('ArrowRight');
    await player.press('1');
    expect(await destination(player), 'pressed while the offer was open').toBe(lane);
    await page.keyboard.up('ArrowRight');
    expect(await destination(player)).toBeNull();
  });

  for (const [when, commands] of [['in the lane', []], ['at an offer', [{ do: 'draw' }]]]) {
    test(`the hero stands still after a reload ${when}, with no key down`, async ({ player }) => {
      await openPaused(player, { do: 'move', to: 0 }, ...commands);
      const { hero } = await view(player);
      await player.press(commands.length > 0 ? '1' : 'p');
      await expect.poll(async () => (await view(player)).tick).toBeGreaterThan(3);
      expect(await view(player)).toMatchObject({ destination: null, hero: { x: hero.x } });
    });
  }
});

test.describe('on a crowded lane', () => {
  const changes = ['phases.0.opens_with=[pyre_witch, ash_tyrant]', 'phases.0.budget.first=40', 'heroes.mage.stats.hp=900000'];
  test.use({ flags: changes.flatMap((change) => ['--set', change]) });

  test('a click anywhere walks, on monsters and marked ground too', async ({ player, page, server }) => {
    await player.start('siege', 7);
    await server.send(player.run, { do: 'choose', hero: 'mage' });
    await server.playUntil(player.run, ({ view, pace }) => pace === 'running' && view.marks.some(({ hostile }) => hostile));
    await player.open();
    const ground = await page.locator('.cell[data-key^=mark-]').all();
    const monsters = await page.locator('.token[data-role=enemy]').all();
    const boxes = await Promise.all([...ground, ...monsters].map((element) => element.boundingBox()));
    const last = await page.locator('.cell[data-key^=place-]').last().boundingBox();
    const points = boxes.map(({ x, y, width, height }) => [x + width / 2, y + height * 0.8]);
    const onLane = points.filter(([x]) => x < last.x).slice(0, 12);
    expect(onLane.length).toBeGreaterThan(ground.length + 3);

    const before = (await player.journal()).length;
    for (const point of onLane) {
      await page.mouse.click(...point);
      await player.settle();
    }
    expect((await names(player)).slice(before).filter((name) => name !== 'stop')).toEqual(Array(onLane.length).fill('move'));
  });
});
