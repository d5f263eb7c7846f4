// The settings take effect, and are kept between visits.

import { expect, test } from './harness/index.js';

const names = async (player) => (await player.journal()).map((command) => command.do);
const styleOf = (page, property) => page.evaluate((name) => getComputedStyle(document.documentElement).getPropertyValue(name), property);

test.use({ flags: ['--set', 'rules.start.gold=50'] });

async function rebind(player, control, key) {
  await player.choose(control);
  await player.press(key);
}

test('a changed key is printed on its button, works after a reload, and leaves other games alone', async ({ player, page }) => {
  await player.start('arena', 7);
  await player.choose('settings');
  await rebind(player, 'key-d', 'x');
  await rebind(player, 'key-l', 'f');
  await rebind(player, 'shortcut-codex', 'k');
  await rebind(player, 'key-t', 'h');
  await expect(page.getByRole('alert')).toHaveText('H is the key for “Hint”. Change that first.');
  await player.choose('close');
  await player.open();
  await expect(player.widget('actions').locator('kbd')).toHaveText(['L', 'X', 'F']);
  for (const key of 'dxlfc') await player.press(key);
  expect(await names(player)).toEqual(['reroll', 'buy_xp', 'lock']);
  await player.press('k');
  await expect(page.getByRole('searchbox')).toBeVisible();

  const arena = player.run;
  await page.goto('about:blank');
  await player.start('siege', 7);
  await player.click('hero-mage');
  await expect(player.widget('draw').locator('kbd')).toHaveText('D');
  await player.open(arena);
  await player.choose('settings');
  await player.choose('reset-keys');
  await expect(player.widget('actions').locator('kbd')).toHaveText(['F', 'D', 'L']);
});

test('colours, text size and volume are changed on the home screen, and kept', async ({ player, page, server }) => {
  await page.addInitScript(() => {
    const { linearRampToValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.linearRampToValueAtTime = function (peak, time) {
      window.lastPeak = peak;
      return linearRampToValueAtTime.call(this, peak, time);
    };
  });
  const look = async () => {
    await page.goto('about:blank');
    await player.start('arena', 7);
    await player.press('Control+z');
    return { good: await styleOf(page, '--good'), size: parseFloat(await styleOf(page, 'font-size')), peak: await page.evaluate(() => window.lastPeak) };
  };
  const before = await look();
  await page.goto(server.url);
  await player.choose('settings');
  await page.getByLabel('Colour-blind mode').check();
  await page.getByLabel('Volume').fill('35');
  await player.choose('text-largest');
  const after = await look();
  expect(after.good).not.toBe(before.good);
  expect(after.size / before.size).toBeCloseTo(1.25);
  expect(after.peak / before.peak).toBeCloseTo(35 / 70);
});

test('stored settings that make no sense give way to the defaults', async ({ player, page }) => {
  await page.addInitScript(() => localStorage.setItem('reliquary.settings', '{"keys":null,"seen":7,"volume":"loud","textSize":9,"guide":false}'));
  await player.start('arena', 7);
  await player.press('1');
  expect(await names(player)).toEqual(['buy']);
});
