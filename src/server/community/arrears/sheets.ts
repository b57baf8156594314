import type { ArrearsRow, VoterRow } from '../../../shared/community/arrears/contract.ts';
import { voterName } from '../../../shared/community/arrears/voter-name.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { type Cell, type Sheet, sheetOf } from '../../platform/spreadsheets/sheet.ts';
import { nameYears } from '../dues/years.ts';
import type { Electorate } from './voters.ts';

export function arrearsSheet(translator: Translator, rows: ArrearsRow[], timeZone: string): Sheet {
  const { say } = translator;
  function lastReminded({ mailedAt, whatsAppAt }: ArrearsRow): Cell {
    const last = [mailedAt ?? '', whatsAppAt ?? ''].sort().at(-1);
    return last ? dateIn(timeZone, new Date(last)) : null;
  }
  return sheetOf(rows, [
    [say('labels.person.name'), ({ name }) => name],
    [say('labels.person.phone'), ({ phone }) => phone && formatPhone(phone)],
    [say('labels.household.area'), ({ area }) => area],
    [say('arrears.class'), ({ className }) => className],
    [say('arrears.years'), ({ years }) => nameYears(translator, years)],
    [say('arrears.owed'), ({ owedPaise }) => owedPaise / 100],
    [say('common.table.status'), ({ isClaimed }) => (isClaimed ? say('arrears.claimed') : null)],
    [say('arrears.lastReminded'), lastReminded],
  ]);
}

/** The spreadsheet and the PDF both begin with these. */
export function voterColumns({ say }: Translator): [heading: string, cell: (voter: VoterRow) => Cell][] {
  return [
    [say('voters.serial'), ({ serial }) => serial],
    [say('labels.person.name'), (voter) => voterName(say, voter)],
    [say('labels.person.memberNumber'), ({ memberNumber }) => memberNumber],
    [say('arrears.class'), ({ className }) => className],
    [say('labels.household.area'), ({ area }) => area],
  ];
}

export function votersSheet(translator: Translator, { asOf, voters }: Electorate): Sheet {
  return sheetOf(voters, [...voterColumns(translator), [translator.say('voters.cutOff'), () => asOf]]);
}
