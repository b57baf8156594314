import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { type ExportKind, isLocalUrl } from '../../../shared/core/roll/roll.ts';
import { countOf } from '../../platform/db/paging.ts';
import { findRow } from '../../platform/db/rows.ts';
import { nameDownload } from '../../platform/http/download.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { actorOf } from '../../platform/transaction.ts';
import { hashNewPassword } from '../accounts/passwords.ts';
import { can } from '../accounts/roles.ts';
import { signIn } from '../accounts/sessions.ts';
import { readToday, readTranslator } from '../association/queries.ts';
import { exportsOf } from './handlers.ts';
import { enrol, invite, joinByInvitation, mailEveryone, unjoined } from './invitations.ts';
import { readInvited } from './read-invited.ts';
import { invitationToken } from './slip-codes.ts';
import { runExportTask, runImportTask, runSlipsTask, runUndoTask } from './tasks.ts';

const ROWS_OF_EACH_KIND = 500;

export function rollRoutes(route: Route, services: Services): void {
  const { db, write, config } = services;

  /** On SQLite another process's liveUpdates do not reach this one. */
  async function announced<Result>(task: Promise<Result>): Promise<Result> {
    const result = await task;
    for (const topic of ['accounts', 'register'] as const) await services.liveUpdates.publish({ topic });
    return result;
  }

  route('GET /api/admin/roll', async () => {
    const imports = await db
      .selectFrom('imports')
      .selectAll()
      .orderBy('createdAt', 'desc')
      .limit(10)
      .execute();
    return {
      notJoined: await countOf(unjoined(db)),
      withEmail: await countOf(unjoined(db).where('rollEmail', 'is not', null)),
      isLocal: isLocalUrl(config.publicUrl),
      imports: imports.map((made) => ({ ...made, at: made.createdAt, isUndone: made.undoneAt !== null })),
    };
  });

  for (const key of ['POST /api/admin/imports/preview', 'POST /api/admin/imports'] as const) {
    route(key, async ({ caller, query: { plan, admit, keep, blankRows, ...chosen }, upload }) => {
      const content = await upload(async (bytes) => bytes);
      const columns = Object.keys(chosen).length > 0 ? chosen : undefined;
      const apply = key === 'POST /api/admin/imports' ? { admin: actorOf(caller), plan } : undefined;
      const { language } = await readTranslator(db, caller);
      const order = { config, content, columns, apply, language, admit: admit?.split(',').map(Number) };
      const reading = {
        keep: keep === 'all' || keep === 'none' ? keep : keep?.split(',').map(Number),
        ignoresBlankRows: blankRows === 'ignore',
      } as const;
      const lockCommittee = !can(caller, 'roles.manage');
      return announced(
        runImportTask({ ...order, ...reading, lockCommittee, rowsOfEachKind: ROWS_OF_EACH_KIND }),
      );
    });
  }

  route('POST /api/admin/imports/{id}/undo', async ({ caller, params: { id } }) => {
    if (!(await findRow(db, 'imports', { id }))) notFound();
    return announced(runUndoTask({ config, admin: actorOf(caller), id }));
  });

  route('POST /api/admin/enrolments', ({ caller, body }) =>
    write(async (tx) => invite(tx, config, caller, await enrol(tx, caller, body))),
  );
  route('POST /api/admin/accounts/{id}/invitation', ({ caller, params }) =>
    write((tx) => invite(tx, config, caller, params.id)),
  );
  route('POST /api/admin/invitations/mail', async ({ caller, body }) => ({
    count: await mailEveryone(services, caller, body.onlyUnreached),
  }));

  route('POST /api/admin/invitations/slips', async ({ caller, body, reply }) => {
    if (!(await unjoined(db).select('id').limit(1).executeTakeFirst()))
      throw new Problem(409, 'everyoneJoined');
    const pdf = await runSlipsTask({ config, admin: actorOf(caller), accountId: body.accountId });
    nameDownload(reply, 'invitations.pdf');
    return pdf;
  });

  route('POST /api/invitations/check', ({ body, request }) =>
    readInvited(services, invitationToken(body.token), request.ip),
  );

  route('POST /api/invitations', async ({ body, request: { ip }, reply }) => {
    const token = invitationToken(body.token);
    // Hashing is costly, so a stranger without a link does not get that far.
    await readInvited(services, token, ip);
    const passwordHash = await hashNewPassword(body.password);
    const joining = { username: body.username, language: body.language, passwordHash, ip };
    await signIn(services, reply, await write((tx) => joinByInvitation(tx, token, joining)));
  });

  for (const kind of Object.keys(exportsOf(services.features)) as ExportKind[]) {
    route(`POST /api/admin/exports/${kind}`, async ({ caller, body, reply }) => {
      const { format, year }: typeof body & { year?: number | undefined } = body;
      const { language } = await readTranslator(db, caller);
      const file = await runExportTask({ config, kind, format, language, year });
      const period = year ? nameOfFinancialYear(year) : await readToday(db);
      await write((tx) =>
        year
          ? tx.log(caller, 'payment.yearExported', null, { year: period, format })
          : tx.log(caller, 'roll.exported', null, { kind, format }),
      );
      nameDownload(reply, `${kind}-${period}.${format}`);
      reply.type(
        format === 'csv'
          ? 'text/csv; charset=utf-8'
          : 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
      );
      return file;
    });
  }
}
