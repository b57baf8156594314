import { keepPreviousData, QueryClient, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { RouteKey } from '../../shared/contract/api.ts';
import { api, codeOf, type Inputs, type Output } from './api.ts';

/** The only place where the browser holds the server's data. A query's key is its route and its input. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Trying and failing shows the failed state, where waiting for a network would spin for ever.
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 1 && codeOf(error) === 'offline',
    },
  },
});

export function useApi<Key extends RouteKey>(key: Key, ...inputs: Inputs<Key>): UseQueryResult<Output<Key>> {
  return useQuery({ queryKey: [key, ...inputs], queryFn: () => api(key, ...inputs) });
}

/** Keeps the last rows on screen while the next search or page loads. */
export function useTableApi<Key extends RouteKey>(
  key: Key,
  ...inputs: Inputs<Key>
): UseQueryResult<Output<Key>> {
  return useQuery({
    queryKey: [key, ...inputs],
    queryFn: () => api(key, ...inputs),
    placeholderData: keepPreviousData,
  });
}

/** Fetches again what is on screen, from the routes whose path starts with one of these. */
export function refresh(...paths: string[]): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) => paths.some((path) => String(queryKey[0]).startsWith(`GET ${path}`)),
  });
}
