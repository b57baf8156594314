import { readTranslator } from '../../core/association/queries.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { makeBiodata } from './biodata.ts';

export function biodataRoutes(route: Route, services: Services): void {
  route('GET /api/profiles/{id}/biodata.pdf', async ({ caller, params, query, reply }) => {
    const translator = await readTranslator(services.db, caller);
    const { number, content } = await makeBiodata(services, translator, caller, params.id, query.as);
    reply.header('content-disposition', `attachment; filename="biodata-${number}.pdf"`);
    return content;
  });
}
