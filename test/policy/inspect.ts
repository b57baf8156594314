import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { contract } from '../../src/shared/platform/api.ts';
import { mailTo, routes } from './routes.ts';

const present = (model) => model.accounts.filter(({ isGone }) => !isGone);

/** With no `as`, with each profile that the account runs, and with someone else's. */
function looksAt({ model, random, owed }, key, account) {
  const own = model.runBy(account);
  const takesAs = contract[key].query?.shape.as;
  const foreign = random.pick(model.profiles.filter((one) => !model.managersOf(one).includes(account)));
  return [undefined, ...(takesAs ? [...own, foreign] : [])].flatMap((as) => {
    const viewer = model.viewerOf(account, as);
    // Every pair that could be a match is tried. The rest, which are many and alike, are sampled, and so are slow PDFs.
    const share = viewer && !key.endsWith('.pdf') ? 1 : 0.3;
    const isTarget = ({ gender, review }) =>
      gender !== as.gender && review !== 'deleted' && random.chance(share);
    const matches = key.includes('{id}') && own.includes(as) ? model.profiles.filter(isTarget) : [];
    const itself = key.includes('{id}') && !as ? own : [];
    return [...new Set([...matches, ...itself, random.pick(model.profiles)])].map((target) => ({
      ...{ model, account, as, viewer, target },
      owed: owed.filter(({ to }) => to === account),
    }));
  });
}

async function ask({ markers }, key, { account, as, target }, expected) {
  const {
    status = 200,
    params = { id: target.id },
    query,
    body,
    check,
    read = ({ text }) => text,
  } = expected;
  const [method, pattern] = key.split(' ');
  const search = new URLSearchParams({ ...query, ...(as && { as: as.id }) });
  const response = await account.client.send(
    method,
    `${pattern.replace(/{(\w+)}/g, (_, name) => params[name] ?? target.id)}?${search}`,
  );
  const where = `${account.label} as ${as?.label}, about ${target.label}: ${key}?${search}`;

  // A length can look like a profile number.
  const headers = [...response.headers].filter(([name]) => name !== 'content-length');
  // Photos' addresses repeat the `as` that was sent.
  const text = `${headers} ${await read(response)}`.replaceAll(`?as=${as?.id}`, '');
  expect(markers.faultsIn(text, expected), where).toEqual([]);
  if (status === null) expect(response.status, where).toBeLessThan(500);
  else expect(response.status, where).toBe(status);
  if (body) expect(response.body, where).toMatchObject(body);
  if (check) expect(() => check(response), where).not.toThrow();
}

export async function inspectRoutes(world) {
  for (const [key, expectedOf] of Object.entries(routes)) {
    const looks = present(world.model).flatMap((account) => looksAt(world, key, account));
    const requests = looks.flatMap((look, index) => {
      const isRefused = contract[key].access === 'subscriber' && !look.viewer;
      const namesAnother = look.as && !world.model.managersOf(look.as).includes(look.account);
      const refusal = (isRefused && { status: 403 }) || (namesAnother && { status: 404 });
      // These refusals come before the route reads anything, so a third of them is enough.
      if (refusal && index % 3 > 0) return [];
      return [refusal || expectedOf(look)].flat().map((expected) => [look, expected]);
    });
    // A few at a time, so that the connections are used again.
    const queue = requests.values();
    const work = async () => {
      for (const [look, expected] of queue) await ask(world, key, look, expected);
    };
    await Promise.all([work(), work(), work()]);
  }
}

export async function inspectMail({ site, model, markers, owed }) {
  await site.mailIsSent();
  for (const account of model.accounts) {
    const text = JSON.stringify(site.mailbox.to(account.client.email));
    const expected = mailTo(
      account,
      owed.filter(({ to }) => to === account),
    );
    expect(markers.faultsIn(text, expected), `mail to ${account.label}`).toEqual([]);
  }
}

export async function listen({ model }) {
  for (const account of present(model)) account.stream ??= await account.client.listen();
}

/** Even an event without data tells someone that they were looked at, shortlisted or blocked. */
export async function inspectEvents(
  { site, model },
  cause,
  { concerns = [], news = [], isForEveryone, changesMeet } = {},
) {
  // Everyone gets this one, and after any that the action caused.
  await site.services.liveUpdates.publish({ topic: 'association' });
  for (const account of present(model).filter(({ stream }) => stream)) {
    const { stream, label } = account;
    const count = (topic) => stream.topics().filter((other) => other === topic).length;
    while (count('association') < (isForEveryone ? 2 : 1) && !stream.hasEnded) await sleep(1);
    const allowed = concerns.includes(account)
      ? /^data: (association|session|family|ownReply)$/gm
      : /^data: association$/gm;
    // These tell everyone that seats or the stage changed, and name nobody.
    const text = changesMeet ? stream.text.replace(/^data: (events|stage)$/gm, '') : stream.text;
    const rest = text.replace(allowed, '').replace(/retry: \d+|event: heartbeat\ndata:/g, '');
    expect(rest.trim(), `events of ${label} after ${cause}`).toBe('');
    if (news.some(({ to, isOwed }) => to === account && isOwed))
      expect(count('session'), `events of ${label} after ${cause}`).toBeGreaterThan(0);
    stream.text = '';
  }
}
