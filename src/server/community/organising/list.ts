import type { Balance } from '../../../shared/community/event-fees/contract.ts';
import { NOBODY } from '../../../shared/community/events/replies.ts';
import type { ReplyRow, ReplySearch } from '../../../shared/community/organising/contract.ts';
import { readToday } from '../../core/association/queries.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Db } from '../../platform/db/tables.ts';
import { balancesOf } from '../event-fees/balances.ts';
import { versionOfReply } from '../events/presenters.ts';
import { isComing } from '../events/queries.ts';
import type { CalendarEvent } from '../events/tables.ts';
import { admittedByReply } from '../gate/counts.ts';
import { livingPeople, type Party, readParties, readSilentParties } from './parties.ts';

export type ListedReply = ReplyRow & { phone: string | null };

const NO_FEE = { owedPaise: 0, claimedPaise: 0, paidPaise: 0 };

/** A waiting claim holds the seats, as does any payment. */
export function isReleasable(
  { owedPaise, claimedPaise, paidPaise }: Pick<Balance, keyof typeof NO_FEE>,
  arrived: number,
): boolean {
  return owedPaise > 0 && claimedPaise + paidPaise + arrived === 0;
}

async function narrowByName(db: Db, parties: Party[], q: string): Promise<Party[]> {
  const named = await livingPeople(db, await readToday(db))
    .select('id')
    .where(matchesSearch('nameKey', q))
    .execute();
  const ids = new Set(named.map(({ id }) => id));
  return parties.filter(({ people }) => people.some(({ id }) => ids.has(id)));
}

export async function listReplies(
  db: Db,
  event: CalendarEvent,
  { q, status }: ReplySearch,
): Promise<ListedReply[]> {
  const hasSilent = status ? status === 'notAnswered' : !!q;
  const all = [...(await readParties(db, event)), ...(hasSilent ? await readSilentParties(db, event) : [])];
  const parties = q ? await narrowByName(db, all, q) : all;
  const orderOf = ({ reply, people }: Party): string =>
    (status === 'waiting' ? reply?.queuedAt : people[0]?.nameKey) ?? '';
  parties.sort((one, other) => Number(orderOf(one) > orderOf(other)) - Number(orderOf(one) < orderOf(other)));

  const [balances, admitted] = [await balancesOf(db, event), await admittedByReply(db, event.id)];
  const isOpen = isComing(event);
  const rows = parties.map(({ reply, people }): ListedReply => {
    const [first, ...others] = people;
    const { adults, children, guests } = reply ?? NOBODY;
    const balance = balances.get(reply?.id ?? '') ?? NO_FEE;
    const arrived = admitted.get(reply?.id ?? '') ?? 0;
    return {
      ...{ ...balance, adults, children, guests, arrived },
      replyId: reply?.id ?? null,
      personId: (isOpen && !event.kind && first?.id) || null,
      name: first?.name ?? null,
      others: others.map(({ name }) => name),
      area: (!event.kind && first?.area) || null,
      phone: people.find(({ phone, isAdult }) => phone && isAdult)?.phone ?? null,
      status: reply?.status ?? 'notAnswered',
      mayRelease: isOpen && isReleasable(balance, arrived),
      version: versionOfReply(reply),
    };
  });
  return rows.filter((row) => !status || (status === 'unpaid' ? row.owedPaise > 0 : row.status === status));
}
