import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';

export function printRoutes(_route: Route, _services: Services): void {}
