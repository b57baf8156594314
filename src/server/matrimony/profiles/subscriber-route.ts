import type { Api, RouteKey } from '../../../shared/platform/api.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Answer, Call, Route } from '../../platform/http/router.ts';
import { readViewer, type Viewer } from './viewer.ts';

type SubscriberKey = { [Key in RouteKey]: Api[Key]['access'] extends 'subscriber' ? Key : never }[RouteKey];

type SubscriberRoute = <Key extends SubscriberKey>(
  key: Key,
  handle: (call: Call<Key> & { viewer: Viewer }) => Promise<Answer<Key>>,
) => void;

/** Adds routes whose access is `subscriber`. It refuses a member with no approved, open profile. */
export function subscriberRoutes(route: Route, db: Db): SubscriberRoute {
  return (key, handle) =>
    route(key, async (call) => {
      const { caller, query } = call as { caller: Caller; query: { as?: string } };
      return handle({ ...call, viewer: await readViewer(db, caller.id, query.as) });
    });
}
