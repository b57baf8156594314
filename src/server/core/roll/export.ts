import { formatPhone } from '../../../shared/platform/display.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import { type Sheet, sheetOf } from '../../platform/spreadsheets/sheet.ts';
import { listMembers } from './members.ts';

export async function membersSheet(db: Db, { say }: Translator): Promise<Sheet> {
  return sheetOf(await listMembers(db), [
    [say('labels.account.name'), ({ name }) => name],
    [say('labels.account.username'), ({ username }) => username],
    [say('labels.account.email'), ({ email }) => email],
    [say('labels.account.phone'), ({ phone }) => formatPhone(phone) || null],
    [say('admins.joinDate'), ({ joined }) => joined],
    [
      say('common.table.status'),
      ({ hasJoined }) => say(`membership.users.status.${hasJoined ? 'member' : 'notJoined'}`),
    ],
  ]);
}
