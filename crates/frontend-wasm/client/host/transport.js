// The static site's way to the host, which is WebAssembly in this same page.

import start, { closeRuns, handle } from '../reliquary.js';

const started = start().then(() => addEventListener('pagehide', closeRuns));

/** The address for a link that others may see. The site has no secret. */
export const sharedAddress = () => location.origin + location.pathname;

/**
 * Answers one request.
 * @param {string} method
 * @param {string} path Relative, such as `api/home`.
 * @param {string | Blob} [body]
 * @returns {Promise<{ status: number, text: string }>}
 */
export async function request(method, path, body = '') {
  try {
    await started;
    const bytes = typeof body === 'string' ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
    const [status, text] = handle(method, `/${path}`, bytes);
    return { status: Number(status), text };
  } catch (cause) {
    const error = `The games could not run (${cause}). Reload the page: your last save stands.`;
    return { status: 500, text: JSON.stringify({ ok: false, error }) };
  }
}
