// What looks usable works or says why not, and the screen tells the truth.

import { expect, test } from './harness/index.js';

/** Opens the arena after its first fight. */
async function afterFirstFight(player) {
  await player.start('arena', 7);
  const reply = await player.server.playUntil(player.run, ({ view }) => view.round === 2);
  await player.open();
  return reply;
}

test('the codex leaves an unsaved plan as it was', async ({ player, page }) => {
  await player.start('arena', 7);
  await player.click('planner');
  await player.use(page.locator('[data-key^=plan-]').first());
  await player.choose('codex');
  await expect(page.getByRole('searchbox')).toBeVisible();
  await player.press('Escape');
  await player.click('save-plan');
  expect((await player.journal())[0].units).toHaveLength(1);
});

test('a fight waits under the codex, and goes on afterwards', async ({ player, page }) => {
  await player.start('arena', 7);
  await player.click('shop-0');
  await player.startPaused('fight');
  const fighters = await page.locator('.token:not([data-state])').count();
  await player.press('c');
  await expect(page.getByRole('searchbox')).toBeVisible();
  await player.press('c');
  await expect(page.locator('[data-mode=show] .token:not([data-state])')).toHaveCount(fighters);
  await player.choose('speed-4');
  await player.choose('pause');
  await expect(page.locator('[data-mode=waiting]')).toBeVisible();
});

test('in the sandbox, Hint, Autoplay and Undo say that they belong to the run', async ({ player, page }) => {
  const { hash } = await afterFirstFight(player);
  await player.choose('hint');
  await player.click('sandbox');
  await expect(player.control('offer')).toHaveCount(0);
  for (const control of ['hint', 'autoplay', 'undo']) {
    await expect(player.control(control)).toBeDisabled();
    await player.control(control).click({ force: true });
    await expect(page.locator('.toast')).toHaveText('Go back to the run first.');
  }
  expect((await player.reply()).hash).toBe(hash);
});

test('the browser\'s Back closes one thing at a time, and only then leaves the run', async ({ player, page, server }) => {
  await server.ask('runs', { game: 'arena', seed: '7', name: 'run' });
  await page.goto(server.url);
  await player.use(page.locator('[data-run=run] a'));
  const back = () => page.evaluate(() => history.back());
  // What is closed in another way leaves nothing to go back over.
  await player.click('planner');
  await player.click('close');
  await player.click('planner');
  await player.choose('codex');
  await player.choose('help');
  await back();
  await expect(page.locator('.modal')).toBeHidden();
  await expect(page.getByRole('searchbox')).toBeVisible();
  await back();
  await expect(player.widget('save-plan')).toBeVisible();
  await back();
  await expect(player.widget('fight')).toBeVisible();
  await back();
  await expect(page.locator('.home')).toBeVisible();
});

test('what a dialog covers says so, and works behind it', async ({ player, page, server }) => {
  await player.start('arena', 7);
  await server.playUntil(player.run, (_, next) => next.do === 'choose_relic');
  await player.open();
  await page.mouse.click(1200, 690);
  await expect(page.locator('.toast')).toContainText('Look behind');
  await player.choose('peek');
  await player.click('planner');
  await expect(page.locator('[data-mode=page]')).toBeVisible();
  await player.press('Escape');
  await player.click('offer-1');
  expect((await player.journal()).at(-1).do).toBe('choose_relic');
});

test.describe('in Realms', () => {
  test.use({ flags: ['--set', 'rules.monsters.per_level=0'] });

  test('Save & Exit works on the victory screen, and an endless run is listed as in progress', async ({ player, page, server }) => {
    await player.start('realms', 3);
    const { run } = player;
    await server.playUntil(run, ({ pace }) => pace === 'won');
    await player.open();
    await player.use(page.getByRole('button', { name: 'Save & Exit' }));
    await expect(page.getByRole('region', { name: 'History' }).locator('[data-run]')).toHaveCount(1);
    await server.send(run, { do: 'endless' });
    await expect(page.getByRole('region', { name: 'Continue' }).locator('[data-run]')).toContainText('Won');
    await expect(page.locator('[data-game=realms] [data-control=continue]')).toBeVisible();
  });
});

test('the Undo button and Ctrl+Z take back a sale, and say when there is nothing to take back', async ({ player, page }) => {
  await player.start('arena', 7);
  await player.press('Control+z');
  await expect(page.locator('.toast')).toContainText('nothing to undo');
  await player.click('shop-0');
  const { hash, view } = await player.reply();
  for (const undo of [() => player.choose('undo'), () => player.press('Control+z')]) {
    await player.drag(`unit-${view.units[0].id}`, 'odds');
    expect((await player.reply()).view.units).toEqual([]);
    await expect(player.control('undo')).toHaveAttribute('aria-label', /^Undo \(Ctrl\+Z\): ./);
    await undo();
    await expect(page.locator('.toast').last()).toContainText('Undone: ');
    expect((await player.reply()).hash).toBe(hash);
  }
});

test.describe('with requests that fail', () => {
  test.use({ expectedErrors: /status of 400/ });

  test('a failed import names its file, and stays up after three that succeed', async ({ player, page, server }) => {
    await server.ask('runs', { game: 'arena', name: 'sound' });
    const sound = JSON.stringify(await server.ask('runs/sound/export'));
    await page.goto(server.url);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.choose('import')]);
    const files = { 'notes.txt': 'milk, eggs', 'a.json': sound, 'b.json': sound, 'c.json': sound };
    await chooser.setFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })));
    await expect(page.locator('[data-run]')).toHaveCount(4);
    await expect(page.locator('.modal [role=alert]')).toHaveText(/^notes\.txt: ./);
  });
});

test('a server that hangs is reported, and keys pressed meanwhile are not played later', async ({ player, page, server }) => {
  await player.start('arena', 7);
  await server.whileFrozen(async () => {
    await page.keyboard.press('1');
    await page.keyboard.press('2');
    await expect(page.locator('.away')).toContainText('not answering');
    await page.keyboard.press('3');
  });
  await expect(page.locator('.away')).toHaveCount(0);
  await player.settle();
  expect(await player.journal()).toEqual([{ do: 'buy', slot: 0 }]);

  await player.choose('home');
  await page.locator('.home').waitFor();
  await server.whileFrozen(() => expect(page.locator('.away')).toBeVisible());
});

test('under a secret path, the seed\'s link leaves the secret out', async ({ player, page, context, server }) => {
  // The server serves under a token only off loopback, so the token is added and taken off on the way.
  const secret = '0123456789abcdef0123456789abcdef';
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.route(`**/${secret}/**`, (route) => route.fallback({ url: route.request().url().replace(`${secret}/`, '') }));
  await page.goto(`${server.url}${secret}/#game=arena&seed=7`);
  await player.choose('seed');
  await expect(page.locator('.toast')).toContainText('own Reliquary');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('http://127.0.0.1:7354/#game=arena&seed=7');
});
