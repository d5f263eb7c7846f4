// What lies over a screen, as entries in the browser's history, so that Back closes a page before it leaves the run.

/** The way to close each open layer, the topmost last. @type {(() => void)[]} */
const layers = [];
/** Whether the history is on its way back over the entries of layers that have closed. */
let rewinding = false;
/** @type {string | undefined} */
let destination;

/** @returns {number} */
const entriesAdded = () => history.state?.layers ?? 0;

/** Gives the history one entry for each layer, and then follows a link that waited for that. */
function alignHistory() {
  if (rewinding) return;
  const wanted = destination === undefined ? layers.length : 0;
  if (entriesAdded() > wanted) {
    rewinding = true;
    history.go(wanted - entriesAdded());
    return;
  }
  for (let count = entriesAdded() + 1; count <= wanted; count += 1) history.pushState({ layers: count }, '');
  const link = destination;
  destination = undefined;
  if (link !== undefined) location.assign(link);
}

/**
 * Opens a layer.
 * @param {() => void} close What Back does.
 * @returns {() => void} To be called when it has closed, in whatever way.
 */
export function addLayer(close) {
  const layer = () => close();
  layers.push(layer);
  queueMicrotask(alignHistory);
  return () => {
    if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
    queueMicrotask(alignHistory);
  };
}

/**
 * Goes to another screen, leaving no entry of a layer behind.
 * @param {string} link
 */
export function goTo(link) {
  destination = link;
  alignHistory();
}

addEventListener('popstate', () => {
  const abandoned = rewinding ? [] : layers.splice(entriesAdded());
  rewinding = false;
  for (const close of abandoned.reverse()) close();
  alignHistory();
});

// A reload closes every layer, but leaves their entries.
alignHistory();
