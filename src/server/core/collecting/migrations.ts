import type { Schema } from '../../platform/db/migrations/schema-builder.ts';

/** It starts empty, since nobody recorded whether earlier cash was banked. */
export async function addHoldings({ table, index, countedId }: Schema): Promise<void> {
  await table('holdingEntries', {
    id: countedId,
    collectorId: 'text not null',
    collectorName: 'text not null',
    kind: 'text not null',
    bookedOn: 'text not null',
    cashPaise: 'integer not null',
    chequePaise: 'integer not null',
    paymentId: 'text',
    undoesId: 'integer',
    note: 'text',
    madeBy: 'text not null',
    requestKey: 'text',
    createdAt: 'text not null',
  });
  await index('holdingEntries', 'collector', ['collectorId', 'bookedOn', 'id'], {
    covering: ['cashPaise', 'chequePaise'],
  });
  for (const column of ['paymentId', 'undoesId', 'requestKey'])
    await index('holdingEntries', column, [column], { where: `"${column}" is not null` });
}
