// Numbers for labels.

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/**
 * A number short enough for a label: 9999, 131K, 13.1M.
 * @param {number} number
 */
export function shortNumber(number) {
  if (Math.abs(number) >= 1e15) return number.toExponential(1).replace('+', '');
  return Math.abs(number) < 10_000 ? String(Math.round(number)) : COMPACT.format(number);
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
