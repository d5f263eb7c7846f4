// The one way to the host. The static site replaces this file with one that calls WebAssembly.

/**
 * Sends one request. It rejects only when the host cannot be reached.
 * @param {string} method
 * @param {string} path Relative, such as `api/home`.
 * @param {string | Blob} [body]
 * @returns {Promise<{ status: number, text: string }>}
 */
export async function request(method, path, body) {
  const response = await fetch(path, { method, body });
  return { status: response.status, text: await response.text() };
}
