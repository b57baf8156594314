import { api } from '../../platform/api.ts';
import { outlastDoubleTap } from '../../platform/double-tap.ts';
import { queryClient, refetch } from '../../platform/queries.ts';
import { withdrawUndo } from '../../platform/ui/toast.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { type ListRoute, removeCard, removeIfGone } from '../profiles/card-cache.ts';

/** A card stays this long, so that a second tap meets its busy button and not the next person's. */
const CARD_STAYS = 700;

const cardLists: ListRoute[] = ['GET /api/profiles', 'GET /api/shortlist'];

export type Move = `${'PUT' | 'DELETE'} /api/${'shortlist' | 'not-for-us'}/{profileId}`;

/** The lists that a card is known to leave. Any other may have gained it, and is fetched again. */
const leaves: Record<Move, ListRoute[]> = {
  'PUT /api/shortlist/{profileId}': ['GET /api/profiles'],
  'DELETE /api/shortlist/{profileId}': ['GET /api/shortlist'],
  'PUT /api/not-for-us/{profileId}': cardLists,
  'DELETE /api/not-for-us/{profileId}': [],
};

interface Mover {
  /** Names the looking profile, so that an Undo after switching child still acts for the right one. */
  input: { params: { profileId: string }; query: { as: string | undefined } };
  move(route: Move, delay?: number): Promise<void>;
}

/** Moves a profile between the lists, on the server and then on the screen. */
export function useMover(id: string): Mover {
  const { profile, as } = useActingProfile();
  const input = { params: { profileId: id }, query: { as: as ?? profile?.id } };

  async function move(route: Move, delay = CARD_STAYS): Promise<void> {
    withdrawUndo();
    await outlastDoubleTap(api(route, input), delay).catch((error: unknown) => {
      removeIfGone(error, id, as);
      throw error;
    });
    for (const list of leaves[route]) removeCard(id, as, list);
    const others = cardLists.filter((list) => !leaves[route].includes(list));
    void refetch(
      ...others,
      'GET /api/not-for-us',
      'GET /api/profile-count',
      'GET /api/search-offers',
      'GET /api/suggestions',
    );
    await queryClient.invalidateQueries({ queryKey: ['GET /api/profiles/{id}', { params: { id } }] });
  }

  return { input, move };
}
