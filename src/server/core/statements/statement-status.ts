import type { CreditDoubt } from '../../../shared/core/payments/verdicts.ts';
import { cellAt, headingKey } from '../../platform/spreadsheets/cells.ts';
import type { Row } from '../../platform/spreadsheets/table.ts';
import type { StatementColumns } from './statement-columns.ts';

const SUBJECT = '(?:transaction|txn|payment)?';
const SUCCESS = new RegExp(
  `^${SUBJECT}(?:s|ok|done|success(?:ful+)?|succeeded|settled|completed?|captured|paid|credited|received|approved|processed|executed|posted|cleared|confirmed|सफल|यशस्वी|સફળ)(?:successfully)?$`,
);
const REVERSED = /revers|refund|return|chargeback/;
const FAILED =
  /fail|declin|reject|cancel|expire|timeout|timedout|unsuccess|notsuccess|bounce|void|असफल|विफल|अयशस्वी|નિષ્ફળ/;
/** A whole cell that says this is a status, whatever its heading. */
const BARE_STATUS = new RegExp(
  `^${SUBJECT}(?:failed|failure|declined|rejected|unsuccessful|reversed|refunded|cancell?ed|expired|pending)$`,
);
const NARRATED_FAILURE =
  /^(?:(?:upi|imps|neft|rtgs|payment|transaction|txn)\W+)*(?:failed|declined)\b|[(/-]\s*(?:failed|declined)\)?$/i;

function doubtOfStatus(status: string): CreditDoubt | undefined {
  if (status === '' || SUCCESS.test(status)) return undefined;
  if (REVERSED.test(status)) return 'reversed';
  // A word that is not known to mean success proves nothing.
  return FAILED.test(status) ? 'failed' : 'pending';
}

/** What a row says against its own transaction. */
export function doubtOfRow(row: Row, columns: StatementColumns): CreditDoubt | undefined {
  const bare = row.cells
    .filter((cell) => /fail|declin|reject|unsucc|revers|refund|cancel|expir|pending/i.test(cell))
    .map(headingKey);
  const doubts = [
    ...bare.filter((cell) => BARE_STATUS.test(cell)),
    ...(columns.texts.some((column) => NARRATED_FAILURE.test(cellAt(row, column))) ? ['failed'] : []),
    ...columns.statuses.map((column) => headingKey(cellAt(row, column))),
  ].flatMap((status) => doubtOfStatus(status) ?? []);
  return doubts.find((doubt) => doubt !== 'pending') ?? doubts[0];
}
