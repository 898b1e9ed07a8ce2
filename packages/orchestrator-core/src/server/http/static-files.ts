import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/**
 * The terminal and the diff view create inline style elements, the highlighter uses WebAssembly, and check screenshots
 * are data URLs.
 */
const CONTENT_SECURITY_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** Reads a file of the renderer build for the app window or a browser. No other files are served. */
export async function readStaticFile(installationDirectory: string, { pathname }: URL) {
  // Parsing the URL has resolved every `..`, and the path is not decoded.
  const file = pathname === '/' ? '/index.html' : pathname;
  const contentType = CONTENT_TYPES[extname(file)];
  const body =
    contentType &&
    (await readFile(join(installationDirectory, 'apps/desktop/out/renderer', file)).catch(() => undefined));
  if (!body) return undefined;
  const headers = {
    'content-type': contentType,
    'content-security-policy': CONTENT_SECURITY_POLICY,
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    // Asset file names contain a content hash.
    'cache-control': file.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
  };
  return { body, headers };
}
