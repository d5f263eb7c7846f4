// What the client does for every game: the home screen, the shared controls, and recovery.

import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from './harness/games.js';
import { expect, test } from './harness/index.js';
import { BINARY } from './harness/machine.js';
import { Player } from './harness/player.js';

for (const game of GAMES) {
  test(`a run of ${game} starts from its poster, takes a hint and opens its codex`, async ({ player, page, server }) => {
    await page.goto(server.url);
    await page.locator(`[data-game=${game}] [data-control=play]`).click();
    await page.locator('.game').waitFor();
    await player.settle();
    const before = await player.reply();
    await player.choose('hint');
    await player.choose('offer');
    await player.skip();
    expect((await player.reply()).hash).not.toBe(before.hash);

    await player.choose('codex');
    await page.getByRole('searchbox').fill('no such thing');
    await expect(page.getByText('Nothing matches.')).toBeVisible();
    await player.use(page.getByRole('button', { name: 'Back' }).first());
    await expect(page.getByRole('searchbox')).toHaveCount(0);
    expect(await player.overflowing()).toEqual([]);
  });
}

test('a run is exported, deleted and imported again, and its name stays text', async ({ player, page, server }) => {
  const name = '<b>Ada & co';
  const { hash } = await server.ask('runs', { game: 'arena', name });
  await page.goto(server.url);
  await expect(page.locator('[data-run]')).toContainText(name);
  const [download] = await Promise.all([page.waitForEvent('download'), player.control('export').click()]);
  await player.choose('delete');
  await player.choose('confirm');
  await expect(page.locator('[data-run]')).toHaveCount(0);

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.control('import').click()]);
  await chooser.setFiles({ name: 'run.json', mimeType: 'application/json', buffer: readFileSync(await download.path()) });
  await player.use(page.locator('[data-run] a'));
  await page.locator('.game').waitFor();
  expect([player.run, (await player.reply()).hash]).toEqual([name, hash]);
});

test('a damaged save is shown by name, hides no other, and is still exported and deleted', async ({ player, page, server }) => {
  await server.ask('runs', { game: 'arena', seed: '7', name: 'sound' });
  await server.ask('runs', { game: 'arena', seed: '424242424242', name: 'broken' });
  await server.stop();
  for (const file of readdirSync(server.folder).map((name) => join(server.folder, name))) {
    writeFileSync(file, readFileSync(file, 'latin1').replaceAll('424242424242', '424242424243'), 'latin1');
  }
  await server.start();
  await page.goto(server.url);
  const broken = page.locator('[data-run=broken]');
  await expect(broken.locator('.problem')).toContainText('"broken" is damaged');
  await expect(page.locator('[data-run] a[href]')).toHaveText([/sound/]);
  const [download] = await Promise.all([page.waitForEvent('download'), broken.locator('[data-control=export]').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('424242424243');
  await broken.locator('[data-control=delete]').click();
  await player.choose('confirm');
  await expect(page.locator('[data-run]')).toHaveText([/sound/]);
});

test('the copied link starts the same game and seed', async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.start('arena', '18446744073709551615');
  const [first, { hash }] = [player.run, await player.reply()];
  await player.choose('seed');
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await page.waitForURL((url) => url.hash.startsWith('#run=') && player.run !== first);
  expect((await player.reply()).hash).toBe(hash);
});

test('a stale tab is told, refreshed, and overwrites nothing', async ({ player, context, server }) => {
  await player.start('arena');
  const other = new Player(await context.newPage(), server);
  await other.open(player.run);
  await player.press('d');
  const { hash } = await player.reply();
  await other.press('f');
  await expect(other.page.locator('.toast')).toContainText('changed elsewhere');
  expect((await player.reply()).hash).toBe(hash);
  await other.press('d');
  expect((await player.reply()).hash).not.toBe(hash);
});

test('autoplay plays on until it is switched off', async ({ player, page }) => {
  await player.start('arena');
  await player.choose('autoplay');
  await expect(page.locator('.modal')).toContainText('cannot be undone');
  await player.choose('cancel');
  await expect(player.control('autoplay')).toHaveAttribute('aria-pressed', 'false');
  await player.choose('autoplay');
  await player.choose('confirm');
  await expect(player.control('skip')).toBeVisible();
  await player.choose('autoplay');
  await expect(player.control('autoplay')).toHaveAttribute('aria-pressed', 'false');
  await player.skip();
  await expect(page.locator('[data-mode=waiting]')).toBeVisible();
  expect((await player.reply()).view.round).toBe(2);
});

test('a bad edit to the content is shown while the run plays on', async ({ player, page, server }) => {
  const content = join(server.folder, 'content');
  execFileSync(BINARY, ['export', content], { stdio: 'ignore' });
  server.flags = ['--content', content];
  await server.restart();
  await player.start('arena');
  appendFileSync(join(content, 'arena', 'rules.yaml'), '\nbensh: 9\n');
  await player.choose('problems');
  await expect(page.locator('.modal pre')).toContainText('bensh');
  await player.choose('close');
  await player.click('shop-0');
  expect((await player.reply()).view.units).toHaveLength(1);
});

test.describe('with requests that fail', () => {
  test.use({ expectedErrors: /status of 40[04]/ });

  test('a bad seed is explained in the form, and a good one starts a run', async ({ player, page, server }) => {
    await player.start('arena');
    await player.choose('new-run');
    await page.getByLabel('Seed', { exact: true }).fill('twelve');
    await player.press('Enter');
    await expect(page.getByRole('alert')).toContainText('A seed is a whole number');
    await page.getByLabel('Seed', { exact: true }).fill(' 12 ');
    await player.press('Enter');
    await expect(player.control('seed')).toHaveText('12');
    expect(await server.ask('runs')).toHaveLength(2);
  });

  test('a link to a run that is gone leads home, and says why', async ({ player, page }) => {
    await page.goto(`${player.server.url}#run=gone`);
    await expect(page.locator('.toast')).toContainText('no saved run called "gone"');
    await expect(page.locator('.poster')).toHaveCount(GAMES.length);
  });
});

test.describe('on a first visit', () => {
  test.use({ guide: true });

  test('the guide shows once, and again in the help', async ({ player, page }) => {
    await player.start('arena');
    const first = await page.locator('.coach .label').first().textContent();
    await expect(player.widget('shop')).toHaveAttribute('data-coached');
    await player.choose('next-step');
    await player.open();
    await expect(page.locator('.coach')).toHaveCount(0);
    await player.press('?');
    await expect(page.locator('.help')).toContainText(first);
    await expect(page.locator('.help')).toContainText('Reroll');
  });
});
