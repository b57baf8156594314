import { consents } from '../../../shared/matrimony/meet/entries.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { balancesOf } from '../../community/event-fees/balances.ts';
import type { Db } from '../../platform/db/tables.ts';
import { type Cell, type Sheet, sheetOf } from '../../platform/spreadsheets/sheet.ts';
import { entryOf } from './candidates.ts';
import { entriesOf, UNNUMBERED_LAST } from './list.ts';
import type { StoredMeet } from './queries.ts';

export async function entriesSheet(db: Db, { say }: Translator, meet: StoredMeet): Promise<Sheet> {
  const yesOrNo = (value: unknown): string => say(value ? 'meet.yes' : 'meet.no');
  const balances = await balancesOf(db, meet);
  const entries = await entriesOf(db, meet.id)
    .select(['accounts.name as family', 'accounts.phone'])
    .orderBy(UNNUMBERED_LAST)
    .orderBy('profiles.nameKey')
    .execute();
  type Column = [string, (entry: (typeof entries)[number]) => Cell];
  return sheetOf(entries, [
    [say('meet.serial'), ({ serial }) => serial],
    [say('labels.profile.name'), ({ name }) => name],
    [say('labels.profile.gender'), ({ gender }) => gender && say(`meet.genders.${gender}`)],
    [say('sheets.number'), ({ number }) => number],
    [say('meet.town'), ({ location }) => location],
    [say('common.table.status'), (row) => say(`meet.states.${entryOf(row)?.state ?? 'withdrawn'}`)],
    [say('meet.companions'), ({ guests }) => guests],
    ...consents.map((part): Column => [say(`meet.filters.${part}`), (row) => yesOrNo(row[`${part}At`])]),
    [say('meet.filters.late'), ({ lateAt }) => yesOrNo(lateAt)],
    [say('meet.filters.arrived'), ({ arrivedAt }) => yesOrNo(arrivedAt)],
    [say('meet.owedColumn'), ({ replyId }) => (balances.get(replyId ?? '')?.owedPaise ?? 0) / 100],
    [say('meet.family'), ({ family }) => family],
    [say('labels.account.phone'), ({ phone }) => phone],
  ]);
}
