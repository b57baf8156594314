// A small keep-alive client, since it shares the machine with the server.
// A scenario gives its nth request as `{ method, path, headers, expects }`, and `expects` judges the answer.

import { Agent, request } from 'node:http';
import { median, millisecondsOf } from '../support/timing.ts';

export const CONNECTIONS = 32;

function contentOf({ headers }, chunks) {
  const bytes = Buffer.concat(chunks);
  return headers['content-type']?.includes('json') ? JSON.parse(bytes.toString()) : bytes;
}

/** Throws at anything but a 2xx with the expected content, so that an error never counts as speed. */
export async function send(
  port,
  { method = 'GET', path, headers, body = undefined, expects },
  agent = false,
) {
  const chunks = [];
  const response = await new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, method, path, headers, agent }, (answer) => {
      answer.on('data', (chunk) => chunks.push(chunk));
      answer.on('end', () => resolve(answer)).on('error', reject);
    })
      .on('error', reject)
      .end(body);
  });
  const content = contentOf(response, chunks);
  if (response.statusCode < 300 && expects(content)) return content;
  throw new Error(`${method} ${path} gave ${response.statusCode}: ${Buffer.concat(chunks).subarray(0, 200)}`);
}

/** Goes on until both the time and the number of requests are reached. */
async function keepSending(port, scenario, { connections, seconds = 0, requests = 0 }, agent) {
  const [start, times] = [performance.now(), []];
  let [sent, failure] = [0, undefined];
  async function connection() {
    while (!failure && (sent < requests || performance.now() - start < seconds * 1000)) {
      sent++;
      scenario.sent = (scenario.sent ?? 0) + 1;
      times.push(await millisecondsOf(() => send(port, scenario.request(scenario.sent), agent)));
    }
  }
  const noteFailure = (error) => {
    failure = error;
  };
  await Promise.all(Array.from({ length: connections }, () => connection().catch(noteFailure)));
  if (failure) throw failure;
  return { times, rate: times.length / ((performance.now() - start) / 1000) };
}

/** The lead-in opens the connections and warms the server up, and is not counted. */
async function measure(port, scenario, connections, leadIn, window) {
  const agent = new Agent({ keepAlive: true });
  try {
    await keepSending(port, scenario, { connections, ...leadIn }, agent);
    return await keepSending(port, scenario, { connections, ...window }, agent);
  } finally {
    agent.destroy();
  }
}

/** Requests a second. The clock runs until the last answer is in. */
export async function rateOf(port, scenario, seconds, leadIn = {}) {
  return (await measure(port, scenario, CONNECTIONS, leadIn, { seconds })).rate;
}

export async function oneAtATime(port, scenario) {
  const { times } = await measure(port, scenario, 1, { seconds: 0.1 }, { seconds: 0.25, requests: 5 });
  return { median: median(times), worst: Math.max(...times) };
}
