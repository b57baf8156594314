import { approvalPath } from '../../../shared/core/accounts/approval-links.ts';
import type { Gender } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { hashPassword } from '../../core/accounts/passwords.ts';
import { readSettings } from '../../core/association/queries.ts';
import { listUsers } from '../../core/membership/queries.ts';
import { enrol } from '../../core/roll/invitations.ts';
import { setUp } from '../../core/setup/commands.ts';
import { consentForDemo } from '../../matrimony/booklet/demo-consent.ts';
import { listProfileRows } from '../../matrimony/profiles/admin-table.ts';
import { storePhotoFiles } from '../../matrimony/profiles/photos.ts';
import { countOf } from '../../platform/db/paging.ts';
import type { Db } from '../../platform/db/tables.ts';
import { photoRenditions } from '../../platform/images/renditions.ts';
import type { Services } from '../../platform/services.ts';
import { castAccount, castNames, play } from './cast.ts';
import { type Albums, addCrowd } from './crowd.ts';
import { addFamily, CHILDREN } from './family.ts';
import { inventPhone } from './people.ts';
import { drawPortrait } from './portrait.ts';

const FACES_PER_GENDER = 22;

const settings = {
  name: 'Sahyog Samaj',
  contactEmail: 'committee@example.org',
  contactNumber: inventPhone(99),
  feePaise: 50_100,
  upiId: 'samaj@examplebank',
  minimumAgeMale: 21,
  gotraRule: 'own',
  gotras: [
    'Atri',
    'Bharadwaj, Bhardwaj, भारद्वाज',
    'Garg, गर्ग',
    'Gautam',
    'Kashyap, Kasyap, कश्यप',
    'Kaushik',
    'Shandilya',
    'Vashishtha, Vasishth',
    'Vatsa, Vats',
  ].join('\n'),
} as const;

/** A smaller demo has too few profiles for a family to be busy with. */
const FEWEST_FOR_FAMILY = 20;

async function drawAlbums(services: Services, gender: Gender, faces: number): Promise<string[][]> {
  const albums: string[][] = [];
  for (let face = 0; face < faces; face++) {
    const album: string[] = [];
    const outfits = face % 4 === 0 ? 3 : 1;
    for (let outfit = 0; outfit < outfits; outfit++) {
      album.push(
        await storePhotoFiles(services, await photoRenditions(await drawPortrait(gender, face, outfit))),
      );
    }
    albums.push(album);
  }
  return albums;
}

/** One write, so that a demo which is cut short leaves an empty database and can be made again. */
export async function fillDemo(services: Services, profiles: number): Promise<void> {
  const faces = Math.min(FACES_PER_GENDER, Math.ceil(profiles / 2) + 3);
  const [Female, Male] = await Promise.all([
    drawAlbums(services, 'Female', faces),
    drawAlbums(services, 'Male', faces),
  ]);
  const albums: Albums = { Female, Male };
  const spare = { Female: [...Female], Male: [...Male] };

  await services.write(async (tx) => {
    const admin = await setUp(tx, settings, { qrFile: null, origin: 'demo' }, castAccount('admin'));
    // Before the cast, so that a profile which the cast deletes takes no portrait that the crowd shares.
    // The groom and the bride are two of the profiles.
    const hasFamily = profiles >= FEWEST_FOR_FAMILY;
    const approved = Math.max(0, profiles - 2 - (hasFamily ? CHILDREN : 0));
    await addCrowd(tx, { approved, settings: await readSettings(tx.db), albums });
    const portraitFor = (gender: Gender): string => spare[gender].pop()?.[0] ?? albums[gender][0]?.[0] ?? '';
    for (const name of castNames) if (name !== 'admin') await play(tx, services, admin, name, portraitFor);
    if (hasFamily) await addFamily(tx, admin, portraitFor);
    for (const [index, name] of ['Kanti Parekh', 'सुशीला देशमुख', 'ભાવના શાહ'].entries())
      await enrol(tx, admin, { name, phone: inventPhone(90 + index), email: '' });
    await tx.db.updateTable('accounts').set({ lastSeenAt: tx.now }).where('lastSeenAt', 'is', null).execute();

    await consentForDemo(tx);

    // Nothing is ever sent to the invented people of the past.
    await tx.db.deleteFrom('mails').where('accountId', 'is', null).execute();
    await tx.db.updateTable('mails').set({ status: 'skipped', path: null }).execute();
    await tx.db
      .updateTable('mails')
      .set({ status: 'failed', attempts: 1, path: '/', lastError: '550 Mailbox full (invented)' })
      .where('code', '=', 'paymentRejected')
      .execute();
  }, 'long');
}

export async function setDemoPassword({ write }: Services, password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  await write(async (tx) => {
    await tx.db.updateTable('accounts').set({ passwordHash }).where('username', 'in', castNames).execute();
    await tx.db
      .updateTable('sealedRecords')
      .set({ passwordHash })
      .where('kind', '=', 'accountRemoved')
      .execute();
  });
}

/** A small demo leaves the parent without any. */
export function countChildren(db: Db): Promise<number> {
  return countOf(
    db
      .selectFrom('profiles')
      .innerJoin('accounts', 'accounts.id', 'profiles.accountId')
      .where('username', '=', 'parent'),
  );
}

/** A link of each kind, for as long as someone waits. */
export async function waitingApprovalPaths(db: Db): Promise<string[]> {
  const [user] = (await listUsers({ db, features: [] }, [], { status: 'incoming' })).rows;
  const [profile] = (await listProfileRows(db, { status: 'submitted' })).rows;
  return [
    ...(user ? [approvalPath('approve-user', user.id, user)] : []),
    ...(profile ? [approvalPath('approve-matrimony', profile.id, profile.account)] : []),
  ];
}
