// Input belongs to the screen that the player saw: particular slips, and quick play that must stay quick.

import { expect, test } from './harness/index.js';

const names = async (player) => (await player.journal()).map((command) => command.do);

/** Starts Realms in a fight, as a Wizard. */
async function startDuel(player) {
  await player.start('realms', 70);
  await player.click('class-wizard');
  const { realm } = (await player.reply()).view;
  await player.click(`room-${realm.rooms.findIndex((room) => room.foe)}`);
}

/** The page's time at which the next show ends. */
const endOfShow = (page) =>
  page.evaluate(() => new Promise((resolve) => {
    const game = document.querySelector('.game');
    new MutationObserver(() => game.dataset.mode === 'show' || resolve(performance.now())).observe(game, { attributeFilter: ['data-mode'] });
  }));

test.describe('with gold to spend', () => {
  test.use({ flags: ['--set', 'rules.start.gold=200'] });

  test('five cards are bought and the shop is rerolled as fast as the player likes', async ({ player, page }) => {
    await player.start('arena', 7);
    const cards = [];
    for (const slot of [0, 1, 2, 3, 4]) cards.push(await player.clickAt(player.widget(`shop-${slot}`)));
    const reroll = await player.clickAt(player.widget('reroll'));
    await cards[0]();
    for (const press of [...cards.slice(1), reroll, reroll, reroll]) await player.atOnce(press);
    await player.settle();
    await player.whileHostHangs(async () => {
      await page.keyboard.press('1');
      for (const key of '2ddd') await player.atOnce(() => page.keyboard.press(key));
    });
    await player.settle();
    expect((await names(player)).join(' ')).toBe('buy buy buy buy buy reroll reroll reroll buy buy reroll reroll reroll');
  });

  test('a card is not bought before it has been seen', async ({ player, page, server }) => {
    await player.start('arena', 7);
    await server.ask('runs', { game: 'arena', seed: '7', name: 'twin' });
    const shops = [await player.reply(), await server.send('twin', { do: 'reroll' }), await server.send('twin', { do: 'reroll' })];
    const slot = [0, 1, 2, 3, 4].find((place) => new Set(shops.map(({ view }) => view.shop[place].unit)).size === shops.length);
    const buy = () => page.keyboard.press(String(slot + 1));

    await page.keyboard.press('d');
    await player.answered();
    await player.atOnce(buy);
    await player.settle();
    await player.whileHostHangs(() => page.keyboard.press('d').then(buy));
    await player.answered();
    expect(await names(player)).toEqual(['reroll', 'reroll']);

    // By the real clock, the page says when it is ready again.
    await page.locator('#screen > :not([data-waiting]) > .game').waitFor();
    await buy();
    await player.answered();
    expect(await names(player)).toEqual(['reroll', 'reroll', 'buy']);
  });

  test('a double click that is slow, but which the system counts as one, does not undo its first half', async ({ player, page }) => {
    await player.start('arena', 7);
    await player.widget('lock').hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await player.settle();
    }
    expect(await player.journal()).toEqual([{ do: 'lock', locked: true }]);
  });
});

test('Space meant as pause does not fight the next round, and a click takes no relic unread', async ({ player, page, server }) => {
  await player.start('arena', 7);
  await server.playUntil(player.run, ({ view }, next) => view.round === 9 && next.do === 'fight');
  await player.open();
  const slips = [() => page.keyboard.press('Space'), async () => (await player.clickAt(player.widget('offer-2')))()];
  for (const slip of slips) {
    await player.startPaused('fight');
    await player.choose('speed-4');
    const played = await player.journal();
    const [endedAt] = await Promise.all([endOfShow(page), player.control('pause').click()]);
    // Twice the time of a double click: it takes longer to notice what comes by itself.
    await player.justAfter(endedAt + 150, slip);
    await player.settle();
    expect(await player.journal()).toEqual(played);
  }
  await player.click('offer-2');
  expect((await names(player)).at(-1)).toBe('choose_relic');
});

test('a key during a turn\'s animation skips it, and plays no turn', async ({ player, page }) => {
  await startDuel(player);
  // With no frames, the animation lasts for as long as the test needs.
  await page.evaluate(() => (window.requestAnimationFrame = () => 1));
  await player.press('1');
  await expect(page.locator('[data-mode=show]')).toBeVisible();
  await player.press('1');
  await expect(page.locator('[data-mode=waiting]')).toBeVisible();
  expect(await names(player)).toEqual(['choose', 'enter', 'act']);
  await player.press('1');
  expect(await names(player)).toEqual(['choose', 'enter', 'act', 'act']);
});

test.describe('in a shop', () => {
  test.use({ flags: ['--set', 'classes.wizard.gold=5000'] });

  test('a quick click elsewhere does not buy the card that has slid there', async ({ player, page }) => {
    await player.start('realms', 70);
    await player.click('class-wizard');
    await player.click('visit-shop');
    const cards = page.locator('.panel .card');
    const first = await player.clickAt(cards.first());
    const { x, y, width } = await cards.nth(1).boundingBox();
    await first();
    await player.answered();
    // The row closes up by half a card, which brings the third under the right end of the second's old place.
    const [where, under] = [[x + width - 10, y + 20], ([left, top]) => document.elementFromPoint(left, top).closest('.card')?.dataset.key];
    expect(await page.evaluate(under, where)).toBe(await cards.nth(1).getAttribute('data-key'));
    await player.atOnce(() => page.mouse.click(...where));
    await player.settle();
    expect(await names(player)).toEqual(['choose', 'visit', 'buy']);
  });
});

test('a double click on the home screen starts or opens one run, and plays nothing in it', async ({ player, page, server }) => {
  /** Double-clicks, the second time on the run's own screen. */
  async function enterBy(locator) {
    await locator.waitFor();
    await player.settle();
    const click = await player.clickAt(locator);
    await click();
    await page.locator('.game').waitFor();
    await player.answered();
    await player.atOnce(click);
    await player.settle();
    expect(await player.journal()).toEqual([]);
    await player.choose('home');
    await page.locator('.home').waitFor();
  }
  await page.goto(server.url);
  await enterBy(page.locator('[data-game=hunters] .scenery'));
  await player.use(page.locator('[data-game=hunters] [data-control=seeded]'));
  await enterBy(player.control('confirm'));
  await server.ask('runs', { game: 'arena', seed: '7', name: 'saved' });
  await enterBy(page.locator('[data-run=saved] a'));
  expect(await server.ask('runs')).toHaveLength(3);
});

test('a double click on a shared control plays nothing', async ({ player, page, server }) => {
  await player.start('siege', 14);
  await server.send(player.run, { do: 'choose', hero: 'mage' });
  await player.open();
  await player.doubleClick(player.control('resume'));
  await player.choose('new-run');
  await player.doubleClick(player.control('cancel'));
  await player.choose('hint');
  await player.choose('autoplay');
  await player.doubleClick(player.control('close'));
  await expect(page.locator('.paused, .modal[open]')).toHaveCount(0);
  expect((await names(player)).filter((name) => name !== 'stop')).toEqual(['choose']);
});

test.describe('in Siege', () => {
  test.use({ flags: ['--set', 'rules.start_gold=150'] });

  test('the key that keeps a potion does not also throw it', async ({ player, page, server }) => {
    await player.start('siege', 14);
    await server.send(player.run, { do: 'choose', hero: 'mage' }, { do: 'draw' });
    await player.open();
    await expect(player.widget('offer-0')).toContainText('Fire Flask');
    await player.twice(() => page.keyboard.press('1'));
    expect((await names(player)).filter((name) => name !== 'stop')).toEqual(['choose', 'draw', 'keep']);
  });
});

test.describe('with the guide on', () => {
  test.use({ guide: true });

  test('Enter answers a tip, and does not start the next wave', async ({ player, page, server }) => {
    await player.start('hunters', 1);
    await server.playUntil(player.run, (_, next) => next.do === 'press_on');
    await player.open();
    const played = await player.journal();
    await expect(page.locator('.coach')).toBeVisible();
    await expect(player.widget('press-on').locator('kbd')).toBeHidden();
    while (await page.locator('.coach').count()) await player.twice(() => page.keyboard.press('Enter'));
    expect(await player.journal()).toEqual(played);
    await player.press('Enter');
    expect((await names(player)).at(-1)).toBe('press_on');
  });
});
