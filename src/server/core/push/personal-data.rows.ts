import { findRow, insertRow } from '../../platform/db/rows.ts';

export const tables = {
  pushKeys: { inFile: null },
  pushSubscriptions: { inFile: (file) => file.pushDevices, leftOut: 'endpoint' },
  // For a day at most, a copy of a notice or a broadcast.
  pushes: { inFile: null },
};

export async function personWithRows(site) {
  const member = await site.member();
  await site.services.write(async ({ db, now }) => {
    const { id } = await findRow(db, 'sessions', { accountId: member.id });
    const subscription = {
      id,
      endpoint: 'https://push.invalid/1',
      publicKey: '',
      authKey: '',
      createdAt: now,
    };
    await insertRow(db, 'pushSubscriptions', subscription);
  });
  return member;
}
