import { expect, test } from './harness/index.js';

const seen = async (player) => (await player.reply()).view;

test.describe('a first run', () => {
  test.use({ guide: true, flags: ['--set', 'rules.start_gold=150'] });

  test('chooses a hero, moves, draws, levels, pauses and resumes after a reload', async ({ player, page }) => {
    await player.start('siege', 7);
    await player.screenshot('siege-heroes');
    await player.click('hero-mage');

    await expect(page.locator('.coach')).toContainText('Pick your ground');
    await player.screenshot('siege-guide');
    expect((await seen(player)).tick).toBe(0);
    await player.choose('skip-guide');

    const start = (await seen(player)).hero.x;
    await page.keyboard.down('ArrowLeft');
    await expect.poll(async () => (await seen(player)).hero.x).toBeLessThan(start - 500);
    await page.keyboard.up('ArrowLeft');
    await expect.poll(async () => (await seen(player)).destination).toBeNull();
    await player.widget('place-4500').click({ position: { x: 20, y: 20 } });
    await expect.poll(async () => (await seen(player)).hero.x).toBe(4500);

    await page.keyboard.press('d');
    await expect(player.widget('offer-2')).toBeVisible();
    const offered = await player.reply();
    expect(offered.pace).toBe('waiting');
    await player.screenshot('siege-offer');
    await player.click('offer-1');
    await expect(player.widget(`card-${offered.view.offer[1]}`)).toBeVisible();

    await player.press('f');
    await expect(player.widget('hp')).toContainText('Level 2');

    await player.choose('pause');
    await player.settle();
    const paused = await player.reply();
    await page.reload();
    await player.settle();
    await expect(page.locator('.paused')).toBeVisible();
    await page.waitForTimeout(500);
    expect((await player.reply()).hash).toBe(paused.hash);
    expect(await player.overflowing()).toEqual([]);

    await page.keyboard.press('p');
    await expect.poll(async () => (await seen(player)).tick).toBeGreaterThan(paused.view.tick);
  });
});

test('a hidden tab pauses the run', async ({ player, page }) => {
  await player.start('siege');
  await player.click('hero-archer');
  await expect.poll(async () => (await seen(player)).tick).toBeGreaterThan(0);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  await expect(page.locator('.paused')).toBeVisible();
  await player.settle();
  const { hash } = await player.reply();
  await page.waitForTimeout(500);
  expect((await player.reply()).hash).toBe(hash);
});

test.describe('the end', () => {
  const changes = ['phases.0.opens_with=[ash_tyrant]', 'heroes.archer.stats={ hp: 9000, attack: 500, attack_speed: 1, range: 20, speed: 200 }'];
  test.use({ flags: changes.flatMap((change) => ['--set', change]) });

  test('the boss warns of its blows, and its death brings the charts', async ({ player, page, server }) => {
    await player.start('siege');
    await server.send(player.run, { do: 'choose', hero: 'archer' });
    await server.playUntil(player.run, ({ view }) => view.marks.some((mark) => mark.hostile));
    await player.open();
    await expect(player.widget('boss')).toContainText('Ash Tyrant');
    await expect(player.widget('enrage')).toBeVisible();
    await expect(page.locator('.cell[data-role="bad"]').first()).toBeVisible();
    expect(await player.overflowing()).toEqual([]);

    await player.press('p');
    await player.choose('speed-4');
    await expect(player.widget('ending')).toContainText('The siege is broken');
    const tabs = await player.widget('charts').getByRole('tab').all();
    expect(tabs.length).toBeGreaterThan(2);
    for (const tab of tabs) {
      await player.use(tab);
      await expect(player.widget(`chart-${(await tab.textContent()).toLowerCase()}`)).toBeVisible();
    }
    await player.screenshot('siege-end');
    expect(await player.overflowing()).toEqual([]);
  });
});
