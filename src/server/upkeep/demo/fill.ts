import { hashPassword } from '../../core/accounts/passwords.ts';
import { demoAccount } from '../../core/membership/demo.ts';
import { setUp } from '../../core/setup/commands.ts';
import { type Demo, type DemoLogIn, inventPhone } from '../../platform/demo.ts';
import type { Feature } from '../../platform/feature.ts';
import type { Services } from '../../platform/services.ts';

const association = {
  name: 'Sahyog Samaj',
  contactEmail: 'committee@example.org',
  contactNumber: inventPhone(99),
  upiId: 'samaj@examplebank',
  secondName: 'सहयोग समाज',
  story: [
    'Sahyog Samaj began in 1974, when eleven families who had come to Pune for work met on a terrace to keep Diwali together. They passed round a steel box, and what it held paid one student’s fees.',
    'Today we run a scholarship, a yearly gathering and this matrimony service. Everyone on the committee is a volunteer.',
    'This story, the address and the people on this page are invented for the demo.',
  ].join('\n\n'),
  address: 'Sahyog Bhavan (invented)\n12 Example Lane\nPune, Maharashtra',
  officeBearers: [
    { post: 'President', name: 'Sunita Deshpande', phone: inventPhone(0) },
    { post: 'Secretary', name: 'Vandana Pandya', phone: inventPhone(15) },
    { post: 'Treasurer', name: 'Prakash Bhatt', phone: '' },
  ],
};

const adminLogIn = {
  username: 'admin',
  name: 'Sunita Deshpande',
  serial: 0,
  description: 'an admin, with registrations, payments and profiles to decide',
};

/** Each after those that it needs. */
export function demoParts(features: Feature[]): Demo[] {
  const parts = features.flatMap(({ demo }) => demo ?? []);
  const ordered = new Set<Demo>();
  function add(part: Demo): void {
    for (const name of part.after ?? []) {
      const needed = parts.find((other) => other.name === name);
      if (!needed) {
        const known = parts.map((other) => other.name).join(', ');
        throw new Error(`The demo's part ${part.name} comes after ${name}, which is not one of: ${known}`);
      }
      add(needed);
    }
    ordered.add(part);
  }
  parts.forEach(add);
  return [...ordered];
}

/** One write, so that a demo which is cut short leaves an empty database and can be made again. */
export async function fillDemo(services: Services, size: number): Promise<void> {
  const parts = demoParts(services.features);
  const settings = Object.assign({}, association, ...parts.map((part) => part.settings));
  await services.write(async (tx) => {
    const admin = await setUp(tx, settings, { qrFile: null, origin: 'demo' }, demoAccount(adminLogIn));
    for (const part of parts) await part.fill(tx, { admin, size });
    for (const part of parts) await part.finish?.(tx, { admin });
    await tx.db.updateTable('accounts').set({ lastSeenAt: tx.now }).where('lastSeenAt', 'is', null).execute();

    // Nothing is ever sent to the invented people of the past.
    await tx.db.deleteFrom('mails').where('accountId', 'is', null).execute();
    await tx.db
      .updateTable('mails')
      .set({ status: 'skipped', path: null })
      .where('status', '!=', 'failed')
      .execute();
  }, 'long');
}

/** Gives the log-ins that now have it, in order. A demo that an older version filled may lack some. */
export async function setDemoPassword({ write, features }: Services, password: string): Promise<DemoLogIn[]> {
  const all = [adminLogIn, ...features.flatMap(({ demo }) => demo?.logIns ?? [])];
  const usernames = all.map(({ username }) => username);
  const passwordHash = await hashPassword(password);
  const found = await write(async ({ db }) => [
    ...(await db
      .updateTable('accounts')
      .set({ passwordHash })
      .where('username', 'in', usernames)
      .returning('username')
      .execute()),
    ...(await db
      .updateTable('sealedRecords')
      .set({ passwordHash })
      .where('kind', '=', 'accountRemoved')
      .returning('username')
      .execute()),
  ]);
  return all
    .filter(({ username }) => found.some((row) => row.username === username))
    .sort((one, other) => one.serial - other.serial);
}
