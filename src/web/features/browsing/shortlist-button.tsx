import type { InfiniteData } from '@tanstack/react-query';
import { Bookmark, BookmarkX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Cards } from '../../../shared/contract/browsing.ts';
import { api } from '../../platform/api.ts';
import { queryClient, refresh } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { ActionButton } from '../../ui/action-button.tsx';
import { ask } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.tsx';
import { useActingProfile } from '../accounts/session.ts';

export type ListRoute = 'GET /api/profiles' | 'GET /api/shortlist';

/** A card stays this long, so that a second tap meets its busy button and not the next person's. */
const DOUBLE_TAP = 700;

/** Takes the card out of the pages in hand, so that a long list keeps its place and is not fetched again. */
function moveCard(id: string, as: string | undefined, from: ListRoute, to: ListRoute): void {
  const isOwnList = ({ queryKey }: { queryKey: readonly unknown[] }): boolean =>
    (queryKey[1] as { as?: string }).as === as;
  void queryClient.invalidateQueries({ queryKey: [from], predicate: (list) => !isOwnList(list) });
  void refresh('/api/profile-count');
  queryClient.setQueriesData<InfiniteData<Cards>>(
    { queryKey: [from], predicate: isOwnList },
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
  /** Present, though perhaps empty, when the profile is on the shortlist. */
  note: string | undefined;
}

export function ShortlistButton({ id, name, note }: ShortlistButtonProps): ReactNode {
  const isShortlisted = note !== undefined;
  const { as } = useActingProfile();

  async function toggle(): Promise<void> {
    if (note && !(await ask(t('browsing.note.removeConfirm', { name })))) return;
    const settling = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP));
    await api(`${isShortlisted ? 'DELETE' : 'PUT'} /api/shortlist/{profileId}`, {
      params: { profileId: id },
      query: { as },
    });
    toast(t(isShortlisted ? 'browsing.removed' : 'browsing.added', { name }));
    await settling;
    if (isShortlisted) moveCard(id, as, 'GET /api/shortlist', 'GET /api/profiles');
    else moveCard(id, as, 'GET /api/profiles', 'GET /api/shortlist');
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
