import { Bookmark, BookmarkX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card } from '../../../shared/matrimony/browsing/contract.ts';
import { api } from '../../platform/api.ts';
import { queryClient } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { askToConfirm } from '../../platform/ui/confirm.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { type ListRoute, removeCard, removeIfGone } from '../profiles/card-cache.ts';

/** A card stays this long, so that a second tap meets its busy button and not the next person's. */
const DOUBLE_TAP = 700;

function moveCard(id: string, as: string | undefined, from: ListRoute, to: ListRoute): void {
  removeCard(id, as, from);
  void queryClient.invalidateQueries({ queryKey: [to] });
}

/** `note` is present, though perhaps empty, when the profile is on the shortlist. */
export function ShortlistButton({ id, name, note }: Pick<Card, 'id' | 'name' | 'note'>): ReactNode {
  const isShortlisted = note !== undefined;
  const { profile, as } = useActingProfile();

  async function toggle(): Promise<void> {
    if (note && !(await askToConfirm(t('browsing.note.removeConfirm', { name })))) return;
    const settling = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP));
    await api(`${isShortlisted ? 'DELETE' : 'PUT'} /api/shortlist/{profileId}`, {
      params: { profileId: id },
      query: { as: as ?? profile?.id },
    }).catch((error: unknown) => {
      removeIfGone(error, id, as);
      throw error;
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
