import { headsOf } from '../../../shared/community/events/replies.ts';
import { spacedCode } from '../../../shared/community/gate/code.ts';
import { formatPhone, formatRupees } from '../../../shared/platform/display.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { joined } from '../../platform/pdf/wording.ts';
import { type Cell, type Sheet, sheetOf } from '../../platform/spreadsheets/sheet.ts';
import type { ListedReply } from './list.ts';

type Column = [heading: string, cell: (row: ListedReply) => Cell];

/** The spreadsheet and the printed list both have these. */
function commonColumns({ say }: Translator, codes: Map<string, string>): Column[] {
  return [
    [say('labels.person.name'), ({ name }) => name ?? say('gate.nameErased')],
    [say('labels.household.area'), ({ area }) => area],
    [
      say('organising.code'),
      ({ replyId, status }) => (status === 'going' ? spacedCode(codes.get(replyId ?? '') ?? '') : null),
    ],
    [say('events.reply.adults'), ({ adults }) => adults],
    [say('events.reply.children'), ({ children }) => children],
    [say('events.reply.guests'), ({ guests }) => guests],
    [say('organising.total'), headsOf],
  ];
}

export function repliesSheet(translator: Translator, rows: ListedReply[], codes: Map<string, string>): Sheet {
  const { say } = translator;
  return sheetOf(rows, [
    ...commonColumns(translator, codes),
    [say('common.table.status'), ({ status }) => say(`organising.filters.${status}`)],
    [say('labels.person.phone'), ({ phone }) => phone && formatPhone(phone)],
    [say('organising.paid'), ({ paidPaise }) => paidPaise / 100],
    [say('organising.claimed'), ({ claimedPaise }) => claimedPaise / 100],
    [say('organising.unpaid'), ({ owedPaise }) => owedPaise / 100],
    [say('organising.arrived'), ({ arrived }) => arrived],
  ]);
}

/** It lies on a table at the gate, so it has no phone. */
export function gateSheet(translator: Translator, rows: ListedReply[], codes: Map<string, string>): Sheet {
  const { say } = translator;
  const unpaid = ({ owedPaise, claimedPaise }: ListedReply): string =>
    joined([
      owedPaise > 0 && formatRupees(owedPaise),
      claimedPaise > 0 && say('organising.list.claims', { amount: formatRupees(claimedPaise) }),
    ]);
  return sheetOf(rows, [...commonColumns(translator, codes), [say('organising.unpaid'), unpaid]]);
}
