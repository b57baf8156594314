import type { Translator } from '../../../shared/platform/translator.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { readLetterhead } from '../../core/association/letterhead.ts';
import { drawPage } from '../../platform/pdf/draw-page.ts';
import type { Services } from '../../platform/services.ts';
import { recordContactView } from '../profiles/contact-views.ts';
import { audienceOf } from '../profiles/policy.ts';
import { presentProfile } from '../profiles/presenters.ts';
import { readProfile } from '../profiles/queries.ts';
import type { run } from './biodata-task.ts';
import { printPhoto } from './print-photo.ts';

/** Made from what the profile's page would be sent, so that it can hold nothing more. */
export async function makeBiodata(
  services: Services,
  translator: Translator,
  caller: Account,
  id: string,
  as?: string,
): Promise<{ number: number; content: Buffer }> {
  const { db, throttle } = services;
  const stored = await readProfile(db, id);
  const audience = await audienceOf(db, caller, stored, as);
  const { viewer, sees } = audience;
  // Owners and admins are counted too, since drawing is slow.
  await throttle.spend('viewsByAccount', caller.id);
  if (viewer && sees.contacts) await recordContactView(services, caller, viewer, stored);

  const profile = await presentProfile(db, stored, audience, as);
  const photo = sees.photos ? await printPhoto(services, id, viewer?.number) : undefined;
  const letterhead = await readLetterhead(services);
  const biodata = { letterhead, profile, photo, copyFor: viewer?.number };
  return {
    number: profile.number,
    content: await drawPage<typeof run>('matrimony/biodata/biodata-task', caller.id, {
      language: translator.language,
      biodata,
    }),
  };
}
