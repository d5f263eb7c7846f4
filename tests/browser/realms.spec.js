import { expect, test } from './harness/index.js';

/** A seed with both a monster and an event on the first floor. */
const SEED = 3;

/** The screen between fights on which a command is found, and the key of its widget. */
function widgetFor(command, view) {
  const onRewards = view.phase === 'rewards';
  switch (command.do) {
    case 'choose': return [null, `class-${command.class}`];
    case 'enter': case 'rematch': return ['map', `room-${command.room}`];
    case 'act': return [null, `act-${command.move}`];
    case 'use': return [null, `use-${command.item}`];
    case 'train': return [null, `train-${command.stat}`];
    case 'decide': return [null, `choice-${command.choice}`];
    case 'equip_move': return [onRewards ? null : 'moves', `swap-${command.move}-${command.instead_of}`];
    case 'equip': return onRewards ? [null, `wear-${command.item}`] : ['items', `ready-${command.item}`];
    case 'buy': case 'sell': return ['shop', `${command.do}-${command.item}`];
    default: return [null, command.do];
  }
}

/** Clicks a widget, and waits for the round that it may start to be played out. */
async function use(player, key) {
  await player.click(key);
  await player.skip();
  await player.settle();
}

test.describe('with monsters that do not grow', () => {
  // So that the run is short, and is won however the pack is tuned.
  test.use({ flags: ['--set', 'rules.monsters.per_level=0'] });

  test('a run is played by mouse from the class to a beaten boss, and on into the next realm', async ({ page, player, server }) => {
    test.slow();
    const seen = new Set();
    /** Checks each kind of screen once, in both sizes. */
    async function look(name) {
      if (seen.has(name)) return;
      seen.add(name);
      for (const [width, height] of [[1920, 1080], [1280, 720]]) {
        await page.setViewportSize({ width, height });
        await player.screenshot(`realms-${name}-${width}`);
        expect(await player.overflowing(), name).toEqual([]);
      }
    }

    await player.start('realms', SEED);
    let reply = await player.reply();
    while (reply.pace === 'waiting') {
      const { view } = reply;
      const event = view.floor === 1 && view.phase === 'camp' && view.realm.rooms.findIndex((room) => !room.foe);
      const hint = event === false ? (await server.send(player.run, { do: 'hint' })).hint : { do: 'enter', room: event };
      const [screen, key] = widgetFor(hint, view);
      if (screen && screen !== view.camp.screen) await use(player, `visit-${screen}`);
      if (view.phase === 'fight') {
        if (view.fight.turn === 2) await look(view.floor === 6 ? 'boss' : 'fight');
      } else if (view.phase !== 'camp') {
        await look(view.phase);
      }
      await use(player, key);
      if (hint.do === 'rematch') await player.choose('confirm');
      await expect.poll(async () => (reply = await player.reply()).view, { message: key }).not.toEqual(view);
    }

    expect(reply.pace).toBe('won');
    await expect(page.getByRole('heading', { name: 'You have won' })).toBeVisible();
    await look('triumph');
    await use(player, 'endless');
    await expect(page.getByRole('heading', { name: 'The Sunken Shires', level: 1 })).toBeVisible();
    expect((await player.reply()).view).toMatchObject({ floor: 7, realm: { number: 2 } });
    for (const screen of ['moves', 'items', 'shop', 'map']) {
      await use(player, `visit-${screen}`);
      await look(screen);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['class', 'fight', 'rewards', 'level_up', 'event', 'boss']));
  });
});

test('a card does what it previews, and Save & Exit resumes in the middle of the fight', async ({ page, player, server }) => {
  await player.start('realms', SEED);
  await player.press('1');
  const { realm } = (await player.reply()).view;
  await player.click(`room-${realm.rooms.findIndex((room) => room.foe)}`);
  const before = (await player.reply()).view.fight.monster.bars.hp;
  const promised = Number((await player.widget('act-slash').innerText()).match(/(\d+) damage/)[1]);
  await player.widget('act-slash').hover();
  await expect(page.getByText('Its answer')).toBeVisible();
  await player.screenshot('realms-preview');
  await player.press('1');
  const { view, hash } = await player.reply();
  expect(view.fight.monster.bars.hp).toBe(before - promised);

  const { run } = player;
  const route = (question) => server.ask(`runs/${encodeURIComponent(run)}/${question}`);
  const planned = await route('monster-move');
  expect(view.fight.intents.map((intent) => intent.move)).toContain(planned.move);
  expect((await route('config')).class).toBe('knight');
  await player.skip();
  await player.click('exit');
  await server.restart();
  await player.open(run);
  await expect(player.widget('log')).toContainText(`takes ${promised} (Slash)`);
  expect((await player.reply()).hash).toBe(hash);
  expect(await route('monster-move')).toEqual(planned);
});

test.describe('with a frail hero', () => {
  test.use({ flags: ['--set', 'classes.rogue.stats.hp=1'], guide: true });

  test('the guide greets a first run, and a defeat ends it', async ({ page, player, server }) => {
    await player.start('realms', SEED);
    await player.click('class-rogue');
    await expect(page.getByText('Pick a glowing room')).toBeVisible();
    await player.screenshot('realms-guide');
    expect((await server.playUntil(player.run, (reply) => reply.pace !== 'waiting')).pace).toBe('lost');
    await player.open();
    await expect(page.getByRole('heading', { name: 'You have fallen' })).toBeVisible();
    await player.screenshot('realms-fallen');
  });
});
