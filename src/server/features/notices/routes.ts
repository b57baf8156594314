import { voiceFor } from '../../../shared/messages/server-words.ts';
import type { Route } from '../../platform/http/router.ts';
import { wordMessage } from '../../platform/mail/mail.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings } from '../association/queries.ts';

const NOTICES_SHOWN = 20;

export function noticesRoutes(route: Route, { db, write }: Services): void {
  route('GET /api/notices', async ({ caller }) => {
    const settings = await readSettings(db);
    const notices = await db
      .selectFrom('notices')
      .selectAll()
      .where('accountId', '=', caller.id)
      .orderBy('createdAt', 'desc')
      .limit(NOTICES_SHOWN)
      .execute();
    return {
      items: notices.map(({ id, code, values, createdAt }) => {
        const { subject, text } = wordMessage(
          voiceFor(caller, settings),
          code,
          JSON.parse(values),
          settings.name,
        );
        return { id, title: subject, text, at: createdAt };
      }),
    };
  });

  route('DELETE /api/notices/{id}', ({ caller, params }) =>
    write((tx) =>
      tx.db.deleteFrom('notices').where('id', '=', params.id).where('accountId', '=', caller.id).execute(),
    ),
  );
}
