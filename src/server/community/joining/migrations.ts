import { goesWith, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addJoining({ table, index }: Schema): Promise<void> {
  await table('joinLinks', { token: 'text not null primary key', isOn: 'integer not null' });
  await table('joinRequests', {
    id: 'text not null primary key',
    name: 'text not null',
    nameKey: 'text not null',
    phone: 'text not null',
    headName: 'text not null',
    searchKey: 'text not null',
    personId: goesWith('people'),
    createdAt: 'text not null',
    confirmedAt: 'text',
    expiresAt: 'text not null',
  });
  await index('joinRequests', 'by_phone', ['phone', 'nameKey'], { unique: true });
  await index('joinRequests', 'by_person', ['personId']);
}
