/** A project that serves its own files, for the screenshot and preview tests. */
export const STATIC_SITE_FILES = {
  'index.html': '<h1>Shop</h1>',
  'server.mjs': `import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
createServer(async ({ url }, response) => {
  const body = await readFile(url.slice(1) || 'index.html').catch(() => undefined);
  response.writeHead(body ? 200 : 404, { 'content-type': 'text/html' }).end(body ?? 'Not found');
}).listen(process.env.REINS_PORT);
`,
};

export const createServerCheck = (screenshots) => ({
  serve: 'node server.mjs',
  url: 'http://localhost:$REINS_PORT/',
  screenshots,
});
