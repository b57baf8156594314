// Each gives a function that mends the connection. `times` drops only the first few that match.

async function intercept(page, method, path, times, drop) {
  let left = times;
  const handler = (route) =>
    route.request().method() === method && left-- > 0 ? drop(route) : route.fallback();
  await page.route(path, handler);
  return () => page.unroute(path, handler);
}

/** The server never hears of the request. */
export function dropRequests(page, method, path, times = Infinity) {
  return intercept(page, method, path, times, (route) => route.abort('connectionreset'));
}

/** The app then opens its stream of live updates afresh, and fetches what it may have missed. */
export const goOnline = (page) => page.evaluate(() => window.dispatchEvent(new Event('online')));

/** The stream of live updates hangs. Otherwise one may bring the news of a lost answer before a test's second try. */
export async function silenceLiveUpdates(page) {
  const mend = await intercept(page, 'GET', '**/api/events', Infinity, () => {});
  await goOnline(page);
  return () => mend().then(() => goOnline(page));
}

/** The server answers the next request at once. Resolves then, to a function that lets the browser hear it. */
export function delayAnswer(page, method, path) {
  return new Promise((resolve) =>
    intercept(page, method, path, 1, async (route) => {
      const response = await route.fetch();
      resolve(() => route.fulfill({ response }));
    }),
  );
}

/** The server acts on the request, and the browser never hears that it did. */
export async function dropAnswers(page, method, path, times = Infinity) {
  // Playwright's own routes cannot pass on a request that carries a file.
  const session = await page.context().newCDPSession(page);
  let left = times;
  session.on('Fetch.requestPaused', ({ requestId, request }) => {
    const sent =
      request.method === method && left-- > 0
        ? session.send('Fetch.failRequest', { requestId, errorReason: 'ConnectionReset' })
        : session.send('Fetch.continueRequest', { requestId });
    // The page may have closed meanwhile.
    sent.catch(() => {});
  });
  const urlPattern = path.replaceAll('**', '*');
  await session.send('Fetch.enable', { patterns: [{ urlPattern, requestStage: 'Response' }] });
  return () => session.detach();
}
