// Controls that are held down. What the game has been told is kept in line with what is really down.

export class Holds {
  /** The keys and pointers that are down, the oldest first, each with its test of a widget. @type {Map<string, (widget: Api.Widget) => boolean>} */
  #down = new Map();
  /** The controls that the game takes to be held, by key. @type {Map<string | undefined, Api.Widget>} */
  #engaged = new Map();
  /** Controls that may have been left held when the run was saved. @type {Api.Widget[]} */
  #doubtful = [];

  /**
   * @param {() => Api.Widget[]} usable The widgets that can be held now.
   * @param {(action: Api.Action) => void} tell
   */
  constructor(usable, tell) {
    this.usable = usable;
    this.tell = tell;
  }

  /**
   * Notes a key or pointer that is down. It takes hold of a widget that passes the test whenever there is one.
   * @type {(source: string, holds: (widget: Api.Widget) => boolean) => void}
   */
  press(source, holds) {
    if (this.#down.has(source)) return;
    this.#down.set(source, holds);
    this.update();
  }

  /** @param {string} source */
  release(source) {
    if (this.#down.delete(source)) this.update();
  }

  releaseAll() {
    this.#down.clear();
    this.update();
  }

  /**
   * Starts afresh with a run that has been read anew.
   * @param {Api.Widget[]} widgets All that are in its scene.
   */
  doubt(widgets) {
    this.#engaged.clear();
    this.#doubtful = widgets.filter((widget) => widget.release);
  }

  /** Lets go of whatever was held when the run was saved. It waits for play to go on, so that looking changes nothing. */
  settleDoubts() {
    const idle = this.#doubtful.filter(({ key }) => !this.#engaged.has(key));
    this.#doubtful = [];
    for (const { release } of idle) if (release) this.tell(release);
  }

  /** Tells the game what has been let go of or taken hold of since it was last told. */
  update() {
    if (this.#down.size === 0 && this.#engaged.size === 0) return;
    const usable = this.usable();
    const held = [...this.#down.values()].flatMap((holds) => usable.find(holds) ?? []);
    const before = this.#engaged;
    this.#engaged = new Map(held.map((widget) => [widget.key, widget]));
    const freed = [...before.values()].filter(({ key }) => !this.#engaged.has(key));
    for (const { release } of freed) if (release) this.tell(release);
    // What is still held is pressed again, since the one let go of may have overruled it.
    const pressed = [...this.#engaged.values()].filter(({ key }) => freed.length > 0 || !before.has(key));
    for (const { action } of pressed) if (action) this.tell(action);
  }
}
