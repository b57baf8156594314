import { createHash } from 'node:crypto';
import { filesInUse } from '../../src/server/platform/files/in-use.ts';
import { run } from '../support/program.ts';

const digestOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** An answer in a form that can be stored. A file stands as its digest. */
export async function readAnswer(client, path) {
  const { status, body, bytes } = await client.get(path);
  return { status, body: body ?? digestOf(bytes) };
}

/** Of each file that a backup holds, by its key. */
export async function digestsOfFiles(services) {
  const digests = {};
  for (const key of await filesInUse(services, services.db, 'backedUp'))
    digests[key] = digestOf((await services.files.read(key)) ?? '');
  return digests;
}

/** Each command with the arguments that it requires, and each of its flags, as `--help` gives them. */
export async function commandsAndFlags(command = []) {
  const { output } = await run([...command, '--help']);
  const [head, list = ''] = output.split('\nCommands:\n');
  const required = head.split('\n')[0].match(/<\w+>/g) ?? [];
  // A command whose argument has become optional can still be called with it.
  const optional = [...head.split('\n')[0].matchAll(/\[([A-Z]+)\]/g)].map(([, name]) =>
    [...required, `<${name}>`].join(' '),
  );
  const flags = [...head.matchAll(/^ {2}(?:-\w, )?(--[\w-]+(?: <\S+>)?)/gm)].map(([, flag]) => flag);
  const lines = [required.join(' '), ...optional, ...flags].map((part) =>
    ['aangan', ...command, part].join(' ').trim(),
  );
  for (const [, name] of list.matchAll(/^ {2}([\w-]+)/gm))
    if (name !== 'help') lines.push(...(await commandsAndFlags([...command, name])));
  return lines;
}
