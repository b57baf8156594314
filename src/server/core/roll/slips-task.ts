import { DAY, dateIn, fromNow } from '../../../shared/platform/dates.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Config } from '../../config.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import type { Actor } from '../../platform/transaction.ts';
import { createLinks, createTokens } from '../accounts/one-time-links.ts';
import { readSettings } from '../association/queries.ts';
import { unjoined } from './invitations.ts';
import { newSlipCode, printedCode } from './slip-codes.ts';
import { slipsPdf } from './slips-pdf.ts';

/** Earlier invitations go on working, since some were sent by mail or WhatsApp. */
export function run(
  { config, admin, accountId }: { config: Config; admin: Actor; accountId: string | undefined },
  withServices: WithServices,
): Promise<Buffer> {
  return withServices(config, async ({ db, write }) => {
    const settings = await readSettings(db);
    const expiresOn = dateIn(settings.timeZone, new Date(fromNow(limits.invitationDays * DAY)));
    const slips = await write(async (tx) => {
      const people = await unjoined(tx.db)
        .select(['id', 'name', 'username', 'phone'])
        .$if(!!accountId, (one) => one.where('id', '=', accountId ?? ''))
        .orderBy('searchKey')
        .execute();
      if (people.length === 0) throw new Problem(409, 'everyoneJoined');
      const owners = people.map(({ id }) => ({ accountId: id }));
      const paths = await createLinks(tx, 'invitation', owners);
      const codes = await createTokens(tx, 'invitation', owners, newSlipCode);
      await tx.log(admin, 'roll.slipsPrinted', null, { count: people.length });
      return people.map((person, index) => ({
        ...person,
        link: config.publicUrl + paths[index],
        code: printedCode(codes[index] ?? ''),
        expiresOn,
      }));
    });
    return slipsPdf(translatorOf(settings.language), settings, slips);
  });
}
