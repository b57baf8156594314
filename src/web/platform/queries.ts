import {
  type InfiniteData,
  keepPreviousData,
  type Query,
  QueryClient,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import type { RouteKey, Sent } from '../../shared/platform/api.ts';
import { MINUTE } from '../../shared/platform/dates.ts';
import type { Topic } from '../../shared/platform/permissions.ts';
import { errorCodeOf, type Inputs, lookUp, type Output, type QueryRoute, takeEarlyPage } from './api.ts';
import { features } from './feature.ts';

/** The only place where the browser holds the server's data. A query's key is its route and its input. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Trying and failing shows the failed state, where waiting for a network would spin for ever.
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 1 && errorCodeOf(error) === 'offline',
    },
  },
});

/** What `useQuery` needs for a route, for a caller that adds options of its own. */
export function apiQuery<Key extends RouteKey>(
  key: Key,
  ...inputs: Inputs<Key>
): { queryKey: unknown[]; queryFn(): Promise<Output<Key>> } {
  return { queryKey: [key, ...inputs], queryFn: () => lookUp(key, ...inputs) };
}

export function useApi<Key extends RouteKey>(key: Key, ...inputs: Inputs<Key>): UseQueryResult<Output<Key>> {
  return useQuery(apiQuery(key, ...inputs));
}

/** Keeps the last rows on screen while the next search or page loads. */
export function useTableApi<Key extends RouteKey>(
  key: Key,
  ...inputs: Inputs<Key>
): UseQueryResult<Output<Key>> {
  return useQuery({ ...apiQuery(key, ...inputs), placeholderData: keepPreviousData });
}

async function invalidate(predicate: (query: Query) => boolean): Promise<void> {
  // The cache lets a first fetch finish in place of a new one, though its answer may be from before the change.
  const firstFetches = queryClient
    .getQueryCache()
    .findAll({ predicate, fetchStatus: 'fetching' })
    .filter(({ state }) => state.data === undefined);
  await queryClient.invalidateQueries({ predicate });
  await queryClient.invalidateQueries({ predicate: (query) => firstFetches.includes(query) });
}

/** Marks these routes as stale, and fetches again those that are on screen. */
export function refetch(...routes: QueryRoute[]): Promise<void> {
  return invalidate(({ queryKey }) => routes.includes(queryKey[0] as QueryRoute));
}

/** Shows what the server answered to a change. A fetch from before the change may arrive later, so it is dropped. */
export function setAnswer(queryKey: unknown[], answer: unknown): void {
  void queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, answer);
}

export function routesOf(topic: Topic): QueryRoute[] {
  return features.flatMap(({ stale }) => [...(stale?.[topic] ?? []), ...(stale?.any ?? [])]);
}

/** After a change: fetches again whatever any feature has declared under these topics. */
export function refresh(...topics: Topic[]): Promise<void> {
  return refetch(...topics.flatMap(routesOf));
}

/** After a change that can show anywhere, such as a new language. */
export function refreshAll(): Promise<void> {
  return invalidate(({ queryKey }) => String(queryKey[0]).startsWith('GET '));
}

type PagedKey = { [Key in RouteKey]: Output<Key> extends { next: string | null } ? Key : never }[RouteKey];

/** A list that grows by its cursor. Back from one of its items finds it as it was. */
export function usePagedApi<Key extends PagedKey>(
  key: Key,
  query: Sent<Key, 'query'> & { as?: string | undefined },
): UseInfiniteQueryResult<InfiniteData<Output<Key>>> {
  return useInfiniteQuery({
    queryKey: [key, query],
    queryFn: ({ pageParam: cursor }) =>
      lookUp(key, ...([{ query: { ...query, cursor } }] as unknown as Inputs<Key>)),
    initialPageParam: '',
    initialData() {
      const page = takeEarlyPage(key, query);
      return page && { pages: [page], pageParams: [''] };
    },
    getNextPageParam: (page) => (page as { next: string | null }).next,
    staleTime: MINUTE,
    gcTime: 30 * MINUTE,
    // The last search stays on screen while the next loads, but never one child's list under another's name.
    placeholderData: (earlier, last) =>
      (last?.queryKey[1] as typeof query | undefined)?.as === query.as ? earlier : undefined,
  });
}
