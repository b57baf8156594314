import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/** How long a stopping server waits for the requests in hand. A service manager allows longer. */
const GRACE = 30_000;

/** A browser keeps connections open before and after its requests, and a stopping server would wait for each. */
export function drainOnClose(app: FastifyInstance): void {
  const { server } = app;
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));

  function closeIdle(): void {
    server.closeIdleConnections();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  app.addHook('preClose', async () => {
    const closingIdle = setInterval(closeIdle, 100).unref();
    const deadline = setTimeout(() => server.closeAllConnections(), GRACE).unref();
    server.once('close', () => {
      clearInterval(closingIdle);
      clearTimeout(deadline);
    });
  });
}
