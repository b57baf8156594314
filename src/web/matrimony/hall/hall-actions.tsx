import { Bookmark, BookmarkCheck, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HallCard } from '../../../shared/matrimony/hall/contract.ts';
import type { Interest } from '../../../shared/matrimony/interests/contract.ts';
import { api, isRefusal } from '../../platform/api.ts';
import { refetch } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { type Move, useMover } from '../browsing/moving-cards.ts';

/** Also after a refusal, which may mean that the profile has gone out of sight. */
function refetchHall(): Promise<void> {
  return refetch('GET /api/meets/{id}/hall', 'GET /api/meets/{id}/hall/candidate');
}

/** An interest of theirs is answered on the profile, where the family is first told what that shares. */
export function maySendTo({ interest }: HallCard): boolean {
  return !interest || interest.status === 'withdrawn' || interest.status === 'lapsed';
}

export function HallActions({ card, disabled }: { card: HallCard; disabled: boolean }): ReactNode {
  const { id, name, isShortlisted } = card;
  const { input, move } = useMover(id);
  const moveNow = (route: Move): Promise<void> => move(route, 0).finally(refetchHall);

  async function shortlist(): Promise<void> {
    await moveNow('PUT /api/shortlist/{profileId}');
    toast(t('browsing.added', { name }), { undo: () => moveNow('DELETE /api/shortlist/{profileId}') });
  }

  async function send(): Promise<void> {
    const post = (): Promise<Interest> =>
      api('POST /api/interests', { query: input.query, body: { profileId: id } });
    // A hall's network drops answers, and the server takes a second request for the first.
    const { status } = await post()
      .catch((error: unknown) => (isRefusal(error) ? Promise.reject(error) : post()))
      .finally(refetchHall);
    toast(status === 'pending' ? t('hall.sent', { name }) : t('interests.done.crossed'));
  }

  return (
    <div className="flex flex-wrap gap-2 *:grow">
      {isShortlisted ? (
        <p className="flex min-h-11 items-center justify-center gap-1.5 font-semibold text-good">
          <BookmarkCheck className="size-5 shrink-0" />
          {t('hall.shortlisted')}
        </p>
      ) : (
        <ActionButton className="px-2!" disabled={disabled} run={shortlist}>
          <Bookmark className="size-5" />
          {t('browsing.shortlist')}
        </ActionButton>
      )}
      {maySendTo(card) && (
        <ActionButton look="secondary" className="px-2!" disabled={disabled} run={send}>
          <Send className="size-5" />
          {t('interests.send')}
        </ActionButton>
      )}
    </div>
  );
}
