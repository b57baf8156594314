import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import type { Projection, ProjectorRequest } from '../../../shared/matrimony/stage/contract.ts';
import { PROJECTOR_WAIT } from '../../../shared/matrimony/stage/limits.ts';
import type { Topic } from '../../../shared/platform/permissions.ts';
import { expiryOf, openEventLink } from '../../community/gate/links.ts';
import { notFound } from '../../platform/http/problem.ts';
import { digestOf } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { photoKey } from '../profiles/photo-files.ts';
import { storedStage } from './on-stage.ts';
import { callableEntries, stageOf } from './queries.ts';
import { runningOrder } from './queue.ts';
import { agreedPhotoFile, slidesOf } from './slides.ts';

export const PROJECTOR = 'projector';

/** The queue, a candidate's details, and the link itself. */
const WATCHED: Topic[] = ['stageQueue', 'profiles', 'gate'];

async function project(services: Services, body: ProjectorRequest, ip: string): Promise<Projection> {
  const { db } = services;
  const { event } = await openEventLink(services, PROJECTOR, body.token, ip);
  const all = await slidesOf(db, callableEntries(db, event.id));
  const { moves, queue } = await stageOf(db, event.id, all);
  const slides = all.filter(({ serial }) => !queue.skipped.includes(serial));
  const shown = {
    title: event.title,
    moves,
    order: runningOrder(queue),
    position: queue.done.length - (queue.onStage === null ? 0.5 : 0),
    slidesVersion: digestOf(JSON.stringify(slides)),
  };
  return {
    ...shown,
    version: digestOf(JSON.stringify(shown)),
    slides: shown.slidesVersion === body.slidesVersion ? undefined : slides,
    expiresIn: Date.parse(expiryOf(event)) - Date.now(),
  };
}

/** A long poll, since the event stream needs a sign-in, and an `EventSource` could send a token only in its address. */
export async function awaitProjection(
  services: Services,
  body: ProjectorRequest,
  reply: FastifyReply,
): Promise<Projection> {
  const { ip } = reply.request;
  const waiting = new AbortController();
  // Before the first read, so that no change falls between the two.
  const unsubscribe = services.liveUpdates.subscribe((update) => {
    if (update === 'gap' || WATCHED.includes(update.topic)) waiting.abort();
  });
  reply.raw.once('close', () => waiting.abort());
  try {
    const projection = await project(services, body, ip);
    if (projection.version !== body.version) return projection;
    await sleep(PROJECTOR_WAIT, undefined, { signal: waiting.signal }).catch(() => {});
    return reply.raw.destroyed ? projection : await project(services, body, ip);
  } finally {
    unsubscribe();
  }
}

/** The small copy that a card shows. The full size never leaves without a watermark. */
export async function readProjectorPhoto(
  services: Services,
  { token, serial }: { token: string; serial: number },
  reply: FastifyReply,
): Promise<Buffer> {
  const { db, files, queues } = services;
  const { event } = await openEventLink(services, PROJECTOR, token, reply.request.ip);
  return queues.photos(async () => {
    if ((await storedStage(db, event.id)).queue.skipped.includes(serial)) notFound();
    const file = (await agreedPhotoFile(db, event.id, serial)) ?? notFound();
    return (await files.read(photoKey(file, 'card'))) ?? notFound();
  }, reply);
}
