// The controls and shortcuts that every game shares.

import { control } from '../dom/controls.js';
import { h } from '../dom/view.js';
import { seedLink } from '../host/links.js';
import { openHelp } from '../overlays/help.js';
import { openModal, problemsButton } from '../overlays/modal.js';
import { toast } from '../overlays/notices.js';
import { changeSettings, settings } from '../settings.js';
import { flatten } from '../widgets/render.js';

/** @import { Shortcut } from '../input/keyboard.js' */
/** @import { Session } from './session.js' */

const SPEEDS = [1, 2, 4];

/** @param {Api.RunSummary} run */
async function shareSeed({ game, seed }) {
  const link = new URL(seedLink(game, seed), location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    toast(`Copied a link that starts seed ${seed}.`, 'good');
  } catch {
    const attrs = { readonly: true, value: link, 'aria-label': 'Link' };
    openModal(`Seed ${seed}`, h('p', {}, 'Copy this link. It starts the same game with the same seed.'), h('input', { attrs }));
  }
}

/** @param {Session} session */
function commonActions(session) {
  const { view } = session;
  return {
    codex: () => session.perform({ type: 'open', page: { page: 'codex' } }),
    help: () => view.scene && openHelp(view.scene, shortcuts(session), view.context('help')),
    mute: () => {
      changeSettings({ muted: !settings.muted });
      view.draw();
    },
  };
}

/** @type {(session: Session) => Shortcut[]} */
export function shortcuts(session) {
  const { codex, help, mute } = commonActions(session);
  const { tempo } = session;
  /** @param {number} step */
  const shift = (step) => () => tempo && session.setSpeed(SPEEDS[SPEEDS.indexOf(tempo.speed) + step] ?? tempo.speed);
  const pause = () => session.togglePause();
  return [
    { hotkey: 'h', label: 'Hint', run: () => session.askHint() },
    { hotkey: 'c', label: 'Codex', run: codex },
    { hotkey: 'p', label: 'Pause', run: pause },
    { hotkey: '+', label: 'Faster', run: shift(1) },
    { hotkey: '-', label: 'Slower', run: shift(-1) },
    { hotkey: 'm', label: 'Sound on or off', run: mute },
    { hotkey: '?', label: 'This help', run: help },
    { hotkey: 'escape', label: 'Let go, skip a fight, or go back', run: () => session.back() },
    ...(tempo ? [{ hotkey: 'space', label: 'Pause', run: pause }] : []),
  ];
}

/** @type {(session: Session, scene: Api.Scene) => import('../dom/view.js').Child[]} */
export const lead = (session, scene) => [
  control('home', 'Home (the run is saved)', () => session.perform({ type: 'home' }), { icon: 'home' }),
  session.page && !flatten(scene.top).some(({ action }) => action?.type === 'close') && control('back', 'Back to the run', () => session.perform({ type: 'close' }), { icon: 'back', text: 'Back' }),
  h('h1', {}, scene.title),
];

/** @type {(session: Session, run: Api.RunSummary) => import('../dom/view.js').Child[]} */
export function tools(session, run) {
  const { codex, help, mute } = commonActions(session);
  return [
    problemsButton(session.problems),
    control('seed', `Copy a link to seed ${run.seed}`, () => shareSeed(run), { icon: 'dice', text: run.seed.length > 10 ? `${run.seed.slice(0, 8)}…` : run.seed }),
    control('new-run', 'New run', () => session.perform({ type: 'new_run' }), { icon: 'new' }),
    control('codex', 'Codex', codex, { icon: 'book' }),
    control('hint', 'Hint', () => session.askHint(), { icon: 'hint' }),
    control('autoplay', 'Autoplay', () => session.toggleAutoplay(), { icon: 'autoplay', pressed: session.autoplay }),
    control('help', 'Help', help, { icon: 'help' }),
    control('mute', settings.muted ? 'Turn sound on' : 'Mute', mute, { icon: settings.muted ? 'muted' : 'sound' }),
  ];
}

/**
 * Pause, speed and skip, while a show or a clock runs.
 * @type {(session: Session) => import('../dom/view.js').Child[]}
 */
export function timeControls(session) {
  const { tempo } = session;
  if (!tempo) return [];
  const pause = () => session.togglePause();
  const speeds = tempo.speeds ? SPEEDS : [];
  return [
    tempo.paused && !tempo.skippable && h('div.paused', {}, h('strong', {}, 'Paused'), control('resume', 'Resume', pause, { icon: 'play', text: 'Resume', primary: true })),
    h('div.tempo', { attrs: { 'data-skippable': tempo.skippable } },
      control('pause', tempo.paused ? 'Resume' : 'Pause', pause, { icon: tempo.paused ? 'play' : 'pause', pressed: tempo.paused }),
      speeds.map((speed) => control(`speed-${speed}`, `${speed}×`, () => session.setSpeed(speed), { pressed: speed === tempo.speed })),
      tempo.skippable && control('skip', 'Skip', () => session.skipShow(), { icon: 'skip', text: 'Skip' })),
  ];
}
