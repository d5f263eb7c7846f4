// Says on the page why it is not ready for input, for whoever drives it.

/**
 * Adds a reason to the element's `data-waiting`, or takes it away. Without a reason, the attribute is absent.
 * @type {(root: HTMLElement, reason: 'answer' | 'page' | 'glance', waiting: boolean) => void}
 */
export function setWaiting(root, reason, waiting) {
  const others = root.dataset.waiting?.split(' ').filter((old) => old !== reason) ?? [];
  const reasons = waiting ? [...others, reason] : others;
  if (reasons.length > 0) root.dataset.waiting = reasons.join(' ');
  else delete root.dataset.waiting;
}
