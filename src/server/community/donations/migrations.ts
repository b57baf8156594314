import type { Schema } from '../../platform/db/migrations/schema-builder.ts';

const TEXT = 'text not null';
const FLAG = 'integer not null';

export async function addDonations({ table, index }: Schema): Promise<void> {
  await table('funds', {
    id: 'text not null primary key',
    name: TEXT,
    words: TEXT,
    targetPaise: 'integer',
    hasAppeal: FLAG,
    isForOneEvent: FLAG,
    isClosed: FLAG,
    createdAt: TEXT,
  });
  await table('donations', {
    id: 'text not null primary key',
    fundId: 'text references funds (id)',
    personId: 'text references people (id) on delete set null',
    phone: TEXT,
    address: TEXT,
    idKind: TEXT,
    idNumber: TEXT,
    showsName: FLAG,
    isFirm: FLAG,
    inMemoryOf: TEXT,
    occasion: TEXT,
    isCorpus: FLAG,
    direction: TEXT,
    isForeign: FLAG,
    isUnknown: FLAG,
    cashReason: TEXT,
  });
  await index('donations', 'fund', ['fundId']);
  await index('donations', 'person', ['personId']);
}
