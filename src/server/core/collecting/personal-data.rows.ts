import { record } from '../../../../test/support/payments.ts';

export const tables = {
  holdingEntries: { inFile: (file) => file.moneyCollected, leftOut: 'collectorId' },
};

export async function personWithRows(site) {
  const person = await site.member();
  await record(site, person, await site.member(), {
    method: 'cash',
    amountPaise: 50_100,
    receivedOn: '2025-06-01',
  });
  return person;
}
