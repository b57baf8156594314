import type { Db, Row } from '../../platform/db/tables.ts';
import { always, isLatest, promptOr, type Rule, type Rules, type StoredMessage } from '../inbox/rules.ts';
import { findLink } from './one-time-links.ts';
import { findAccountBy } from './queries.ts';

function whileLinkWorks(purpose: Row<'oneTimeLinks'>['purpose']): Rule {
  return async (db, { path }) => (await findLink(db, purpose, path?.split('#')[1] ?? '')) !== undefined;
}

const whileUnconfirmed: Rule = async (db, message) =>
  (await findAccountBy(db, 'id', message.accountId))?.emailConfirmedAt === null &&
  whileLinkWorks('confirmEmail')(db, message);

async function hasTwoStep(db: Db, { accountId }: StoredMessage): Promise<boolean> {
  const authenticator = await db
    .selectFrom('authenticators')
    .select('confirmedAt')
    .where('accountId', '=', accountId)
    .executeTakeFirst();
  return Boolean(authenticator?.confirmedAt);
}

/** The mail is a warning of a break-in, so undoing the change must not stop it. */
function whileTwoStepIs(isOn: boolean): Rule {
  return async (db, message) =>
    message.table === 'mails' ||
    ((await hasTwoStep(db, message)) === isOn &&
      isLatest(db, message, ['twoStepOn', 'twoStepOff', 'twoStepOffByAdmin']));
}

export const accountRules = {
  welcome: whileUnconfirmed,
  confirmEmail: whileUnconfirmed,
  passwordReset: whileLinkWorks('reset'),
  invitation: whileLinkWorks('invitation'),
  userWaiting: promptOr(
    async (db, { aboutAccountId }) =>
      (await findAccountBy(db, 'id', aboutAccountId ?? ''))?.status === 'incoming',
  ),
  twoStepOn: whileTwoStepIs(true),
  twoStepOff: whileTwoStepIs(false),
  twoStepOffByAdmin: whileTwoStepIs(false),
  resetRequested: promptOr(async (db, { aboutAccountId }) => {
    const request = db
      .selectFrom('resetRequests')
      .select('accountId')
      .where('accountId', '=', aboutAccountId);
    return (await request.executeTakeFirst()) !== undefined;
  }),
  twoStepOffForAdmins: always,
  recoveryCodesRenewed: always,
  memberApproved: always,
  accountCorrected: always,
  accountCorrectedForAdmins: always,
  passwordChanged: always,
  recoveryCodeUsed: always,
  resetLinkMade: always,
  resetLinkMadeForAdmins: always,
  accountRemoved: always,
  accountDeleted: always,
} satisfies Rules;
