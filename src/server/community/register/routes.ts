import { correctHousehold } from '../../core/people/correct.ts';
import { presentHousehold } from '../../core/people/presenters.ts';
import { readHousehold, readPerson } from '../../core/people/queries.ts';
import { invitePerson } from '../../core/roll/invite-person.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { addEntry, addHousehold, correctEntry, eraseEntry, startHousehold } from './commands.ts';
import { fileRoutes } from './file-routes.ts';
import { addField, changeField, listFields, removeField } from './own-fields.ts';
import { readEntry, searchRegister, suggestionsFor } from './queries.ts';
import { committee } from './selection.ts';

export function registerRoutes(route: Route, services: Services): void {
  const { db, write, config } = services;
  fileRoutes(route, services);

  route('GET /api/admin/people', ({ query }) => searchRegister(services, query, query.page));
  route('GET /api/admin/register/suggestions', async ({ query }) => ({
    values: await suggestionsFor(db, query.field),
  }));

  route('GET /api/admin/people/{id}', ({ params }) => readEntry(db, params.id));
  route('PATCH /api/admin/people/{id}', ({ caller, params, body }) =>
    write((tx) => correctEntry(tx, caller, params.id, body)),
  );
  route('DELETE /api/admin/people/{id}', ({ caller, params }) =>
    write((tx) => eraseEntry(tx, caller, params.id)),
  );
  route('POST /api/admin/people/{id}/invitation', ({ caller, params, body }) =>
    write(async (tx) => invitePerson(tx, config, caller, await readPerson(tx.db, params.id), body)),
  );
  route('POST /api/admin/people/{id}/household', ({ caller, params, body }) =>
    write((tx) => startHousehold(tx, caller, params.id, body)),
  );

  route('POST /api/admin/households', ({ caller, body }) => write((tx) => addHousehold(tx, caller, body)));
  route('GET /api/admin/households/{id}', ({ params }) => presentHousehold(db, committee, params.id));
  route('PATCH /api/admin/households/{id}', ({ caller, params, body: { version, ...input } }) =>
    write(async (tx) => correctHousehold(tx, caller, await readHousehold(tx.db, params.id), input, version)),
  );
  route('POST /api/admin/households/{id}/people', ({ caller, params, body }) =>
    write((tx) => addEntry(tx, caller, params.id, body)),
  );

  route('GET /api/admin/register/fields', async () => ({ fields: await listFields(db) }));
  route('POST /api/admin/register/fields', ({ caller, body }) => write((tx) => addField(tx, caller, body)));
  route('PATCH /api/admin/register/fields/{id}', ({ caller, params, body }) =>
    write((tx) => changeField(tx, caller, params.id, body)),
  );
  route('DELETE /api/admin/register/fields/{id}', ({ caller, params }) =>
    write((tx) => removeField(tx, caller, params.id)),
  );
}
