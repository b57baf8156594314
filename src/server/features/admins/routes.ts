import { pageOf } from '../../platform/db/paging.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { decide } from '../notices/decide.ts';
import { addAdmin, removeAdmin } from './commands.ts';

export function adminsRoutes(route: Route, services: Services): void {
  route('GET /api/admin/admins', ({ query }) =>
    pageOf(
      services.db
        .selectFrom('accounts')
        .leftJoin('accounts as adder', 'adder.id', 'accounts.adminAddedBy')
        .select([
          'accounts.id',
          'accounts.name',
          'accounts.email',
          'accounts.adminSince',
          'adder.name as addedBy',
        ])
        .$narrowType<{ adminSince: string }>()
        .where('accounts.role', '=', 'admin')
        .where(matchesSearch('accounts.searchKey', query.q))
        .orderBy('accounts.adminSince')
        .orderBy('accounts.id'),
      query.page,
    ),
  );

  route('POST /api/admin/admins', ({ caller, body }) =>
    decide(services, (tx) => addAdmin(tx, caller, body.login)),
  );

  route('DELETE /api/admin/admins/{id}', ({ caller, params }) =>
    decide(services, (tx) => removeAdmin(tx, caller, params.id)),
  );
}
