import { once } from 'node:events';
import { createServer } from 'node:net';
import { z } from 'zod';

export async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = z.object({ port: z.number() }).parse(server.address());
  await once(server.close(), 'close');
  return port;
}
