import type { StageMove, StageView } from '../../../shared/matrimony/stage/contract.ts';
import { api, onRefusal } from '../../platform/api.ts';
import { apiQuery, queryClient } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { toast } from '../../platform/ui/toast.tsx';

type WithoutAfter<One> = One extends StageMove ? Omit<One, 'after'> : never;
export type Move = WithoutAfter<StageMove>;

/** A move names the state that it follows, so one whose answer was lost is simply sent again. */
export async function sendMove(id: string, { moves }: StageView, move: Move): Promise<void> {
  const input = { params: { id }, body: { ...move, after: moves } };
  const send = (): Promise<{ hasMoved: boolean; stage: StageView }> =>
    api('POST /api/admin/meets/{id}/stage/moves', input);
  const { hasMoved, stage } = await send().catch(onRefusal('unanswered', send));
  const { queryKey } = apiQuery('GET /api/admin/meets/{id}/stage', { params: { id } });
  queryClient.setQueryData<StageView>(queryKey, (held) => (held && held.moves > stage.moves ? held : stage));
  if (!hasMoved) toast(t('stage.alreadyMoved'));
}
