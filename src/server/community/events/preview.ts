import { spokenSpan } from '../../../shared/community/events/times.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { readSettings } from '../../core/association/queries.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { LinkPreview } from '../../platform/http/link-preview.ts';
import type { Services } from '../../platform/services.ts';

/** A members' event, and one that does not exist, give the association's name alone. */
export async function previewEvent(
  { db }: Services,
  query: URLSearchParams,
): Promise<LinkPreview | undefined> {
  const settings = await readSettings(db);
  const { name } = settings;
  if (!settings.hasEvents) return undefined;
  const event = await findRow(db, 'events', { id: query.get('id') ?? '', isPublic: 1 });
  if (!event) return { title: name, text: '' };
  const cancelled = event.cancelledAt && translatorOf(settings.language).say('events.cancelled');
  const facts = [cancelled, spokenSpan(event, settings.language, settings.timeZone), event.venue, name];
  return { title: event.title, text: facts.filter(Boolean).join(' · ') };
}
