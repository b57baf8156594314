// A server whose queue is full answers 503 with Retry-After, and has changed nothing. So any request can be sent again.

const PATIENCE = 120_000;
const IMAGE_TRIES = 5;

/** Up to twice as long as asked, so that a crowd does not come back together. */
function pause(seconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000 * (1 + Math.random())));
}

export async function retryWhileBusy(send: () => Promise<Response>): Promise<Response> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const response = await send();
    const seconds = response.status === 503 && Number(response.headers.get('retry-after'));
    if (!seconds || Date.now() + seconds * 1000 > deadline) return response;
    await pause(seconds);
  }
}

/** An image does not tell why it failed, so any of the API's is tried a few more times, at growing intervals. */
export function retryFailedImages(): void {
  const failures = new WeakMap<HTMLImageElement, number>();
  async function retry({ target: image }: Event): Promise<void> {
    if (!(image instanceof HTMLImageElement)) return;
    const source = image.getAttribute('src');
    const count = (failures.get(image) ?? 0) + 1;
    if (!source?.startsWith('/api/') || count > IMAGE_TRIES) return;
    failures.set(image, count);
    await pause(2 ** count);
    if (image.isConnected && image.getAttribute('src') === source) image.src = source;
  }
  // The event does not bubble.
  document.addEventListener('error', retry, { capture: true });
}
