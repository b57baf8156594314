import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Draft, Photo } from '../../../shared/matrimony/profiles/contract.ts';
import { api } from '../../platform/api.ts';
import { queryClient, refetch } from '../../platform/queries.ts';

const ROUTE = 'GET /api/profiles/{id}/draft';

/** Not kept between visits, so that the form never opens with older answers. */
export function useDraftQuery(id: string): UseQueryResult<Draft> {
  return useQuery({ queryKey: [ROUTE, id], queryFn: () => api(ROUTE, { params: { id } }), gcTime: 0 });
}

/** Resolves once the form has what was fetched. */
export async function refreshDraft(): Promise<void> {
  await refetch('GET /api/profiles/{id}/draft');
  // The query cache notifies components in a timeout, so wait for that.
  await new Promise((resolve) => setTimeout(resolve));
}

/** Shows what the server has confirmed, even if the draft cannot be fetched again. */
export function setDraftPhotos(id: string, change: (photos: Photo[]) => Photo[]): void {
  queryClient.setQueryData<Draft>(
    [ROUTE, id],
    (draft) => draft && { ...draft, photos: change(draft.photos) },
  );
}
