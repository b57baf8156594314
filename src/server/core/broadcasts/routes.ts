import type { FastifyRequest } from 'fastify';
import { type Channel, openTopics } from '../../../shared/core/broadcasts/topics.ts';
import { translatorFor } from '../../../shared/platform/translator.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Answer, Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings, readTranslator } from '../association/queries.ts';
import { labelOf, saveChoice, wants } from './choices.ts';
import { readToken } from './unsubscribe.ts';

type Choices = Answer<'GET /api/broadcasts/choices'>[Channel];

export function broadcastRoutes(route: Route, { db, write, config, throttle }: Services): void {
  route('GET /api/broadcasts/choices', async ({ caller }) => {
    const settings = await readSettings(db);
    const list = (channel: Channel): Promise<Choices> =>
      Promise.all(
        openTopics(settings).map(async (topic) => ({
          topic,
          label: labelOf(translatorFor(caller, settings), topic),
          isWanted: await wants(db, caller.id, topic, channel),
        })),
      );
    return { mail: config.smtpUrl ? await list('mail') : [], push: await list('push') };
  });

  route('PUT /api/broadcasts/choices', ({ caller, body }) =>
    write(async (tx) => {
      if (!openTopics(await readSettings(tx.db)).includes(body.topic)) notFound();
      await saveChoice(tx, { ...body, accountId: caller.id, isWanted: body.isWanted ? 1 : 0 });
    }),
  );

  async function chooseByLink(request: FastifyRequest, token: string, isWanted: 0 | 1): Promise<void> {
    await throttle.spend('linkByAddress', request.ip);
    await write(async (tx) =>
      saveChoice(tx, { ...(await readToken(tx.db, token)), channel: 'mail', isWanted }),
    );
  }

  route('POST /api/unsubscribe/state', async ({ body, request }) => {
    await throttle.spend('linkByAddress', request.ip);
    const { accountId, topic } = await readToken(db, body.token);
    return {
      label: labelOf(await readTranslator(db, { language: body.language ?? null }), topic),
      isWanted: await wants(db, accountId, topic, 'mail'),
    };
  });

  route('PUT /api/unsubscribe', ({ body, request }) =>
    chooseByLink(request, body.token, body.isWanted ? 1 : 0),
  );

  route('POST /api/unsubscribe', ({ query, request }) => chooseByLink(request, query.token, 0));

  route('GET /api/unsubscribe', async ({ query, reply }) => {
    reply.status(303).header('location', `/unsubscribe#${query.token}`);
    return '';
  });
}
