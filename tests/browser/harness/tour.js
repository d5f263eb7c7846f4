// Finds the controls of a game, by letting the expert play it through the server.

/** The widgets of a scene that can be used, each with the `owner` in whose details it is. */
function controlsOf({ top, left, stage, right, bottom, dialog }) {
  const staged = stage.widgets ?? (stage.nodes ?? [...stage.tokens, ...stage.cells]).map(({ widget }) => widget);
  const within = (widgets = [], owner = undefined) =>
    widgets.flatMap((widget) => [{ widget, owner }, ...within(widget.children, owner), ...(owner ? [] : within(widget.detail, widget))]);
  const all = within(dialog.length > 0 ? dialog : [...top, ...left, ...staged, ...right, ...bottom]);
  return all.filter(({ widget }) => widget.action && !widget.disabled);
}

/** The name of a command or a page, or else the type of the action. */
const kindOf = ({ type, command, page }) => command?.do ?? page?.page ?? type;

/** What kind of screen it is. */
const shapeOf = ({ scene, run }) => [scene.stage.type, Boolean(scene.clock), scene.dialog.length > 0, run.pace].join();

const sends = ({ action }, hint) =>
  action.type === 'send' && Object.entries(action.command).every(([field, value]) => value === null || JSON.stringify(hint[field]) === JSON.stringify(value));

/**
 * Plays a run, and returns a stop for each kind of control on its screens and pages, and for each way in which a
 * command changed the kind of screen. A stop has the `widget`, the `opener` of its page, and the run as `saved` then.
 * `steer(reply, hint)` gives each command, or false to end the tour.
 */
export async function tour(server, { game, seed, steer = (_, hint) => hint }) {
  const stops = new Map();
  const note = (name, stop) => stops.has(name) || stops.set(name, { ...stop, kind: kindOf(stop.widget.action) });
  const nameOf = ({ widget, owner }) => [kindOf(widget.action), widget.kind.type, Boolean(widget.action.confirm), Boolean(owner)].join();

  async function noteControls(scene, saved, run = 'tour') {
    for (const control of controlsOf(scene)) {
      const { action } = control.widget;
      const isNew = !stops.has(nameOf(control));
      note(nameOf(control), { ...control, saved });
      const page = isNew && action.type === 'open' && (await server.ask(`runs/${run}/page`, action.page));
      for (const inner of page.scene && !page.show ? controlsOf(page.scene) : []) {
        note(`${nameOf(inner)} on ${kindOf(action)}`, { ...inner, opener: control.widget, saved });
      }
    }
  }

  /** The expert needs no menus, so each is visited on a copy of the run. */
  async function noteMenus(scene, saved) {
    for (const { widget } of controlsOf(scene).filter(({ widget }) => kindOf(widget.action) === 'visit')) {
      const { name } = await server.ask('import', saved);
      await server.send(name, widget.action.command);
      await noteControls((await server.ask(`runs/${name}/screen`)).scene, await server.ask(`runs/${name}/export`), name);
    }
  }

  let reply = await server.ask('runs', { game, seed: String(seed), name: 'tour' });
  let screen = await server.ask('runs/tour/screen');
  let isNewShape = true;
  for (;;) {
    const isOver = reply.pace === 'won' || reply.pace === 'lost';
    const command = !isOver && steer(reply, (await server.send('tour', { do: 'hint' })).hint);
    const saved = command.do !== 'advance' && (await server.ask('runs/tour/export'));
    if (saved) await noteControls(screen.scene, saved);
    if (saved && isNewShape) await noteMenus(screen.scene, saved);
    if (!command) return [...stops.values()];

    const before = screen;
    reply = await server.send('tour', command);
    screen = await server.ask('runs/tour/screen');
    const used = controlsOf(before.scene).find(({ widget }) => sends(widget, command));
    isNewShape = shapeOf(before) !== shapeOf(screen);
    if (used && isNewShape) note(`${command.do} to ${shapeOf(screen)}`, { ...used, saved });
  }
}
