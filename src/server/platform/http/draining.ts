import type { FastifyInstance } from 'fastify';

/** How long a stopping server waits for the requests in hand. A service manager allows longer. */
const GRACE = 30_000;

/** A browser keeps its connection open after an answer, and a stopping server would wait a minute for each. */
export function drainOnClose(app: FastifyInstance): void {
  app.addHook('preClose', async () => {
    const closingIdle = setInterval(() => app.server.closeIdleConnections(), 100).unref();
    const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE).unref();
    app.server.once('close', () => {
      clearInterval(closingIdle);
      clearTimeout(deadline);
    });
  });
}
