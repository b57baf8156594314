import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { agreeToTerms, publishTerms, readTerms } from './commands.ts';

export function termsRoutes(route: Route, { db, write }: Services): void {
  route('GET /api/terms', () => readTerms(db));

  route('POST /api/terms/agreement', ({ caller, body }) =>
    write((tx) => agreeToTerms(tx, caller.id, body.version)),
  );

  route('POST /api/admin/terms', ({ caller, body }) => write((tx) => publishTerms(tx, caller, body)));
}
