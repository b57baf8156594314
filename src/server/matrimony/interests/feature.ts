import type { Row } from '../../platform/db/tables.ts';
import type { Feature } from '../../platform/feature.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { copyKeptAddresses } from './addresses.ts';
import { updateInterestClocks } from './clock.ts';
import { demo } from './demo.ts';
import { addReminders, changeInterests } from './migrations.ts';
import { deleteMessagesAbout, markPartnersStale } from './notifications.ts';
import { profileData } from './personal-data.ts';
import { lapseReminderJob } from './reminders.ts';
import { interestsRoutes } from './routes.ts';
import { interestRules } from './still-true.ts';

async function updateInterestsOf(tx: Transaction, profile: Row<'profiles'>): Promise<void> {
  await updateInterestClocks(tx, profile.accountId);
  await markPartnersStale(tx, profile.id);
}

export const interests: Feature = {
  tables: ['interests', 'keptAddresses'],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
  migrations: { '002-interests': changeInterests, '012-interests': addReminders },
  routes: interestsRoutes,
  jobs: [lapseReminderJob],
  stillTrue: interestRules,
  onProfileShown: updateInterestsOf,
  onProfileHidden: updateInterestsOf,
  onProfileErasing: deleteMessagesAbout,
  // Erasing a suspended profile may let the account's other profiles take part again.
  onProfileErased: (tx, profile) => updateInterestClocks(tx, profile.accountId),
  async onProfileHandedOver(tx, _profile, { taker }) {
    await copyKeptAddresses(tx, taker.id);
    await updateInterestClocks(tx, taker.id);
  },
  async onSharingBegan(tx, owner) {
    await copyKeptAddresses(tx, owner.id);
  },
  async onSharingEnded(tx, ownerId, partnerId) {
    for (const id of [ownerId, partnerId]) await updateInterestClocks(tx, id);
  },
  profileData,
  demo,
};
