import type { Details } from '../../../shared/matrimony/profiles/profile-details.ts';
import { answersOf, type Gender } from '../../../shared/matrimony/profiles/profile-fields.ts';
import type { NewAccount } from '../../core/accounts/create-account.ts';
import { addToCommittee } from '../../core/committee/commands.ts';
import { approveMember, register } from '../../core/membership/commands.ts';
import { approvePayment, rejectPayment } from '../../core/payments/commands.ts';
import { claimFee } from '../../matrimony/fee/claims.ts';
import { deleteProfile } from '../../matrimony/profiles/deletion.ts';
import { saveDraft, submitProfile } from '../../matrimony/profiles/form.ts';
import { noteFirstPhoto } from '../../matrimony/profiles/photos.ts';
import { readProfile } from '../../matrimony/profiles/queries.ts';
import { reviewProfile } from '../../matrimony/profiles/review.ts';
import type { Account } from '../../platform/db/tables.ts';
import { newId } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { deleteAccount } from '../erasure/commands.ts';
import { inventDetails, inventPhone } from './people.ts';
import { seededRandom } from './random.ts';

/** The demo's log-ins, by username. Each stops at another point of the path. */
const cast = {
  admin: ['Sunita Deshpande', 'Female'],
  incoming: ['Manoj Trivedi', 'Male'],
  member: ['Rekha Shah', 'Female'],
  claimed: ['Nilesh Parekh', 'Male'],
  rejected: ['Alka Verma', 'Female'],
  paid: ['Shruti Rathi', 'Female'],
  submitted: ['Mitali Vyas', 'Female'],
  returned: ['Sameer Gupta', 'Male'],
  groom: ['Vikram Joshi', 'Male'],
  bride: ['Nandini Kulkarni', 'Female'],
  suspended: ['Rajat Soni', 'Male'],
  deleted: ['Payal Mehta', 'Female'],
  removed: ['Lalit Jain', 'Male'],
  parent: ['Hema Desai', 'Female'],
  treasurer: ['Prakash Bhatt', 'Male'],
} as const;

export type CastName = keyof typeof cast;
export const castNames = Object.keys(cast) as CastName[];

const DOCUMENTATION_IP = '192.0.2.1';

export function castAccount(username: CastName): NewAccount {
  const phone = inventPhone(castNames.indexOf(username));
  const email = `${username}@example.org`;
  return { name: cast[username][0], username, email, phone, passwordHash: null, ip: DOCUMENTATION_IP };
}

/** Fills in the form, adds a portrait and presses Finish. */
export async function submitInvented(
  tx: Transaction,
  owner: Account,
  profileId: string,
  details: Details,
  file: string,
): Promise<void> {
  await saveDraft(tx, owner, profileId, answersOf(details));
  await tx.db
    .insertInto('photos')
    .values({ id: newId(), profileId, position: 1, file, uploadDigest: '', createdAt: tx.now })
    .execute();
  await noteFirstPhoto(tx, profileId);
  await submitProfile(tx, owner, profileId, { declaration: true, ip: DOCUMENTATION_IP });
}

/** Takes one person along the path with the product's own commands, so that the log and notices are true. */
export async function play(
  tx: Transaction,
  services: Services,
  admin: Account,
  username: Exclude<CastName, 'admin'>,
  portraitFor: (gender: Gender) => string,
): Promise<void> {
  const serial = castNames.indexOf(username);
  const account = await register(tx, castAccount(username));
  if (username === 'incoming') return;
  if (username === 'removed') return deleteAccount(tx, services, admin, account.id);
  await approveMember(tx, admin, account.id);
  if (username === 'treasurer') return addToCommittee(tx, admin, username, ['treasurer']);
  if (username === 'member' || username === 'parent') return;

  const { id, profileId } = await claimFee(tx, account, {
    reference: String(612_345_678_900 + serial),
    note: '',
  });
  if (username === 'claimed') return;
  if (username === 'rejected') {
    return rejectPayment(tx, admin, id, 'This reference is not on our statement.');
  }
  await approvePayment(tx, admin, id);
  if (username === 'paid') return;

  const [name, gender] = cast[username];
  const details = inventDetails(seededRandom(serial), {
    name,
    gender,
    email: account.email ?? '',
    phone: account.phone,
  });
  const choices = { contactAudience: 'accepted', photoAudience: 'subscribers', managedBy: 'self' } as const;
  await submitInvented(tx, account, profileId, { ...details, ...choices }, portraitFor(gender));
  if (username === 'submitted') return;
  if (username === 'returned') {
    return reviewProfile(
      tx,
      admin,
      profileId,
      'return',
      'Please add a recent photo that shows the face clearly.',
    );
  }
  await reviewProfile(tx, admin, profileId, 'approve');
  if (username === 'suspended') {
    await reviewProfile(tx, admin, profileId, 'suspend', 'The phone number does not reach the family.');
  }
  if (username === 'deleted') await deleteProfile(tx, services, account, await readProfile(tx.db, profileId));
}
