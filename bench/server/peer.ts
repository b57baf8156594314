import { profileLimits } from '../../src/shared/matrimony/profiles/limits.ts';
// Parse Server on PostgreSQL, with the same cards as one of Aangan's databases.

import { execFile } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { newToken } from '../../src/server/platform/ids.ts';
import { packagePath } from '../../src/server/platform/package.ts';
import { storage } from '../../test/support/site.ts';
import { query, serverUrl } from '../support/postgres.ts';
import { ACCOUNTS } from './crowd.ts';
import { send } from './load.ts';
import { cardFields, copyCards, signInUsers } from './peer-data.ts';
import { BROWSE, DEEP_PAGE } from './scenarios.ts';
import { start } from './start.ts';

const FOLDER = packagePath('bench/peer');
const APP = { 'x-parse-application-id': 'bench' };

export async function installPeer() {
  const [lock, installed] = ['package-lock.json', 'node_modules/.installed'].map((file) =>
    join(FOLDER, file),
  );
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(lock))) return;
  await promisify(execFile)('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: FOLDER });
  copyFileSync(lock, installed);
}

/** Parse makes its own tables. Cards can be read by signed-in users, and by nobody else. */
async function makeTables(program) {
  const { port, stop } = await start(program, { path: '/parse/health', expects: () => true });
  function post(path, body, key = {}) {
    const headers = { ...APP, ...key, 'content-type': 'application/json' };
    return send(port, { method: 'POST', path, headers, body: JSON.stringify(body), expects: () => true });
  }
  const signedIn = { requiresAuthentication: true };
  const nobody = { count: {}, create: {}, update: {}, delete: {}, addField: {} };
  const schema = { fields: cardFields, classLevelPermissions: { find: signedIn, get: signedIn, ...nobody } };
  await post('/parse/schemas/Card', schema, { 'x-parse-master-key': program.env.MASTER_KEY });
  // The first sign-up makes the table of sessions.
  await post('/parse/users', { username: 'first', password: newToken() });

  const stranger = await fetch(`http://127.0.0.1:${port}/parse/classes/Card`, { headers: APP });
  if (stranger.ok) throw new Error('The peer shows its cards to someone who is not signed in');
  await stop();
}

function browsing(members, tokens) {
  const keys = Object.keys(cardFields).filter((key) => !['gender', 'nameKey'].includes(key));
  function scenario(name, ask) {
    const requests = members.map(({ sees }, at) => {
      const [where, first] = ask(sees);
      const search = new URLSearchParams({
        where: JSON.stringify({ gender: sees.gender, ...where }),
        order: 'nameKey,objectId',
        limit: String(profileLimits.cardsPerPage),
        keys: keys.join(),
      });
      return {
        path: `/parse/classes/Card?${search}`,
        headers: { ...APP, 'x-parse-session-token': tokens[at] },
        expects: ({ results }) =>
          results.length === profileLimits.cardsPerPage && results[0].objectId === first.id,
      };
    });
    return { name, request: (nth) => requests[nth % ACCOUNTS] };
  }
  return [
    scenario(BROWSE, ({ first }) => [{}, first]),
    scenario(DEEP_PAGE, ({ deep }) => [{ nameKey: { $gte: deep.nameKey } }, deep]),
  ];
}

export async function preparePeer({ size, program: ours, crowd }) {
  const { DATABASE_URL } = (await storage(serverUrl)).env;
  const program = { args: [join(FOLDER, 'serve.js')], env: { DATABASE_URL, MASTER_KEY: newToken() } };
  await makeTables(program);
  await copyCards(ours.env, DATABASE_URL);
  const tokens = await signInUsers(DATABASE_URL);
  await query('vacuum analyze', [], DATABASE_URL);
  return { kind: 'peer', size, program, browsing: browsing(crowd.members, tokens), figures: {} };
}
