import { readLetterhead } from '../../core/association/letterhead.ts';
import { readTranslator } from '../../core/association/queries.ts';
import { nameDownload } from '../../platform/http/download.ts';
import type { Route } from '../../platform/http/router.ts';
import { drawPage } from '../../platform/pdf/draw-page.ts';
import type { Services } from '../../platform/services.ts';
import { recordContactView } from '../profiles/contact-views.ts';
import { audienceOf } from '../profiles/policy.ts';
import { presentProfile } from '../profiles/presenters.ts';
import { readProfile } from '../profiles/queries.ts';
import type { run } from './biodata-task.ts';
import { printPhoto } from './print-photo.ts';

export function biodataRoutes(route: Route, services: Services): void {
  const { db, throttle } = services;

  // Made from what the profile's page would be sent, so that it can hold nothing more.
  route('GET /api/profiles/{id}/biodata.pdf', async ({ caller, params, query, reply }) => {
    const stored = await readProfile(db, params.id);
    const audience = await audienceOf(db, caller, stored, query.as);
    const { viewer, sees } = audience;
    // Owners and admins are counted too, since drawing is slow.
    await throttle.spend('viewsByAccount', caller.id);
    if (viewer && sees.contacts) await recordContactView(services, caller, viewer, stored);

    const profile = await presentProfile(db, stored, audience, query.as);
    const photo = sees.photos ? await printPhoto(services, stored.id, viewer?.number) : undefined;
    const content = await drawPage<typeof run>('matrimony/biodata/biodata-task', {
      language: (await readTranslator(db, caller)).language,
      biodata: { letterhead: await readLetterhead(services), profile, photo, copyFor: viewer?.number },
    });
    nameDownload(reply, `biodata-${profile.number}.pdf`);
    return content;
  });
}
