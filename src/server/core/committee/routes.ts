import { pageOf } from '../../platform/db/paging.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { commitDecision } from '../inbox/decision.ts';
import { addAdmin, limitAdmin, removeAdmin } from './commands.ts';

export function committeeRoutes(route: Route, services: Services): void {
  route('GET /api/admin/admins', async ({ query }) => {
    const admins = services.db
      .selectFrom('accounts')
      .leftJoin('accounts as adder', 'adder.id', 'accounts.adminAddedBy')
      .select([
        'accounts.id',
        'accounts.name',
        'accounts.email',
        'accounts.adminSince',
        'accounts.role',
        'adder.name as addedBy',
      ])
      .$narrowType<{ adminSince: string }>()
      .where('accounts.role', 'in', ['admin', 'treasurer'])
      .where(matchesSearch('accounts.searchKey', query.q))
      .orderBy('accounts.adminSince')
      .orderBy('accounts.id');
    const found = await pageOf(admins, query.page);
    return {
      ...found,
      rows: found.rows.map(({ role, ...row }) => ({ ...row, paymentsOnly: role === 'treasurer' })),
    };
  });

  route('PATCH /api/admin/admins/{id}', ({ caller, params, body }) =>
    commitDecision(services, (tx) => limitAdmin(tx, caller, params.id, body.paymentsOnly)),
  );

  route('POST /api/admin/admins', ({ caller, body }) =>
    commitDecision(services, (tx) => addAdmin(tx, caller, body.login, body.paymentsOnly)),
  );

  route('DELETE /api/admin/admins/{id}', ({ caller, params }) =>
    commitDecision(services, (tx) => removeAdmin(tx, caller, params.id)),
  );
}
