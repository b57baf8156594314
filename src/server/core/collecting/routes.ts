import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { readTranslator } from '../association/queries.ts';
import { listOwed } from '../payments/choices.ts';
import { outsidePayer, payerOfPerson } from '../payments/payers.ts';
import { presentPayer, readLivingPerson, searchPayers } from './payers.ts';

export function collectingRoutes(route: Route, services: Services): void {
  const { db } = services;

  route('GET /api/admin/payer-search', ({ query }) => searchPayers(db, query.q));

  route('GET /api/admin/owed', async ({ caller, query }) => {
    const person = query.personId ? await readLivingPerson(db, query.personId) : null;
    const payer = person ? payerOfPerson(person) : outsidePayer('');
    const items = await listOwed(services, await readTranslator(db, caller), payer, 'committee');
    return { payer: person && presentPayer(person), items };
  });
}
