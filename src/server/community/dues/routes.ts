import { readTranslator } from '../../core/association/queries.ts';
import { decideOnce } from '../../core/payments/idempotency.ts';
import { readPerson, readPersonOfAccount } from '../../core/people/queries.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { addClass, changeClass, deleteClass, enrol } from './class-commands.ts';
import { carryForward, waiveYears } from './commands.ts';
import { readRecord, readShownStandings, readStandingsOf, readSummary } from './queries.ts';

export function duesRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('GET /api/family/dues', async ({ caller }) => {
    const { id, confirmedAt } = await readPersonOfAccount(db, caller.id);
    return { items: confirmedAt ? await readShownStandings(db, [id]) : [] };
  });
  route('GET /api/admin/register/standings', async ({ query }) => ({
    items: await readShownStandings(db, query.ids.split(',')),
  }));

  route('GET /api/admin/dues', () => readSummary(db));
  route('POST /api/admin/dues/classes', ({ caller, body }) => write((tx) => addClass(tx, caller, body)));
  route('PUT /api/admin/dues/classes/{id}', ({ caller, params, body }) =>
    write((tx) => changeClass(tx, caller, params.id, body)),
  );
  route('DELETE /api/admin/dues/classes/{id}', ({ caller, params }) =>
    write((tx) => deleteClass(tx, caller, params.id)),
  );
  route('POST /api/admin/dues/classes/{id}/members', ({ caller, params, body }) =>
    write((tx) => enrol(tx, caller, params.id, body)),
  );

  route('GET /api/admin/dues/people/{id}', async ({ caller, params }) => {
    const [{ name }, translator] = [await readPerson(db, params.id), await readTranslator(db, caller)];
    const standings = await readStandingsOf(db, params.id);
    return { name, items: await Promise.all(standings.map((one) => readRecord(db, translator, one))) };
  });
  route('POST /api/admin/dues/people/{id}/waivers', ({ caller, params, body }) =>
    decideOnce(services, caller, body, (tx) => waiveYears(tx, caller, params.id, body)),
  );
  route('POST /api/admin/dues/payments/{id}/carry-forward', ({ caller, params }) =>
    write((tx) => carryForward(tx, caller, params.id)),
  );
}
