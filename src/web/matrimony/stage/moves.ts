import { useLayoutEffect, useRef } from 'react';
import type { StageMove, StageView } from '../../../shared/matrimony/stage/contract.ts';
import { api, onRefusal } from '../../platform/api.ts';
import { apiQuery, queryClient } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { toast } from '../../platform/ui/toast.tsx';

type WithoutAfter<One> = One extends StageMove ? Omit<One, 'after'> : never;
export type Move = WithoutAfter<StageMove>;

/** The count of moves that this screen's last one leads to. */
let ownMoves: number | undefined;

/** A move names the state that it follows, so one whose answer was lost is simply sent again. */
export async function sendMove(id: string, { moves }: StageView, move: Move): Promise<void> {
  ownMoves = moves + 1;
  const input = { params: { id }, body: { ...move, after: moves } };
  const send = (): Promise<{ hasMoved: boolean; stage: StageView }> =>
    api('POST /api/admin/meets/{id}/stage/moves', input);
  const { hasMoved, stage } = await send().catch(onRefusal('unanswered', send));
  const { queryKey } = apiQuery('GET /api/admin/meets/{id}/stage', { params: { id } });
  queryClient.setQueryData<StageView>(queryKey, (held) => (held && held.moves > stage.moves ? held : stage));
  if (!hasMoved) toast(t('stage.alreadyMoved'));
}

const SETTLING = 1000;

/** Another operator's move can reach the screen before a finger that was already on its way. */
export function useHasJustMoved({ moves }: StageView): () => boolean {
  const seen = useRef({ moves, at: 0 });
  useLayoutEffect(() => {
    if (moves !== seen.current.moves) seen.current = { moves, at: moves === ownMoves ? 0 : Date.now() };
  }, [moves]);
  return () => Date.now() - seen.current.at < SETTLING;
}
