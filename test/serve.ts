/**
 * Starts `reins serve` on a free loopback port, and resolves with its pairing link. It is killed when `fixture` closes.
 */
export async function startCliServer(fixture, ...options) {
  const server = fixture.reins(['serve', '--port', '0', ...options]);
  const { promise, resolve, reject } = Promise.withResolvers();
  let stdout = '';
  server.stdout.on('data', (chunk) => {
    stdout += chunk;
    const [link, url] = /(https?:\S+)\/#pair=\S+(?=\n)/.exec(stdout) ?? [];
    if (link) resolve({ server, link, url, localUrl: /served at (http:[^\s,]+)/.exec(stdout)[1] });
  });
  server.then(({ stderr }) => reject(new Error(stderr)));
  return promise;
}
