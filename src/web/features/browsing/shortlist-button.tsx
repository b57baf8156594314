import type { InfiniteData } from '@tanstack/react-query';
import { Bookmark, BookmarkX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Cards } from '../../../shared/contract/browsing.ts';
import { api } from '../../platform/api.ts';
import { queryClient } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { ActionButton } from '../../ui/action-button.tsx';
import { toast } from '../../ui/toast.tsx';
import { useActingProfile } from '../accounts/session.ts';

export type ListRoute = 'GET /api/profiles' | 'GET /api/shortlist';

/** A card stays this long, so that a second tap meets its busy button and not the next person's. */
const DOUBLE_TAP = 700;

/** Takes the card out of the pages in hand, so that a long list keeps its place and is not fetched again. */
function moveCard(id: string, from: ListRoute, to: ListRoute): void {
  queryClient.setQueriesData<InfiniteData<Cards>>(
    { queryKey: [from] },
    (data) =>
      data && {
        ...data,
        pages: data.pages.map((page) => ({ ...page, items: page.items.filter((card) => card.id !== id) })),
      },
  );
  void queryClient.invalidateQueries({ queryKey: [to] });
}

interface ShortlistButtonProps {
  id: string;
  name: string;
  isShortlisted: boolean;
}

export function ShortlistButton({ id, name, isShortlisted }: ShortlistButtonProps): ReactNode {
  const { as } = useActingProfile();

  async function toggle(): Promise<void> {
    const settling = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP));
    await api(`${isShortlisted ? 'DELETE' : 'PUT'} /api/shortlist/{profileId}`, {
      params: { profileId: id },
      query: { as },
    });
    toast(t(isShortlisted ? 'browsing.removed' : 'browsing.added', { name }));
    await settling;
    if (isShortlisted) moveCard(id, 'GET /api/shortlist', 'GET /api/profiles');
    else moveCard(id, 'GET /api/profiles', 'GET /api/shortlist');
    await queryClient.invalidateQueries({ queryKey: ['GET /api/profiles/{id}', { params: { id } }] });
  }

  const Icon = isShortlisted ? BookmarkX : Bookmark;
  return (
    <ActionButton look="secondary" className="px-2!" run={toggle}>
      <Icon className="size-5" />
      {t(isShortlisted ? 'common.remove' : 'browsing.shortlist')}
    </ActionButton>
  );
}
