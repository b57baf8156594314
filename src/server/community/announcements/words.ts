import type { Rite } from '../../../shared/community/announcements/contract.ts';
import { riteTime } from '../../../shared/community/announcements/rites.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { shorten } from '../../../shared/platform/text.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { joined } from '../../platform/pdf/wording.ts';
import type { Announcement, Content } from './tables.ts';

/** WhatsApp takes its text in an address, where each Devanagari letter is nine characters. */
const LONGEST_SHARED = 700;

export function pathOf({ id, isPublic }: Announcement): string {
  return `/${isPublic ? 'public-notice' : 'notice'}?id=${id}`;
}

export function ritesOf({ rites }: Content): Rite[] {
  return JSON.parse(rites);
}

export function headlineOf({ say }: Translator, { kind, title }: Content): string {
  return say('announcements.headline', { kind, title });
}

/** A condolence holds its times, place and contact, so that nobody has to log in. */
export function bodyOf({ say, language }: Translator, content: Content): string {
  const { kind, title, text, address, contactName, contactPhone } = content;
  if (kind !== 'condolence') return text;
  const rites = ritesOf(content).map((rite) =>
    joined([rite.name, riteTime(rite, language, say('announcements.timeToFollow')), rite.place], '\n'),
  );
  const contact = joined([contactName, contactPhone && formatPhone(contactPhone)], ', ');
  const whereToCall = [
    address && say('announcements.addressLine', { address }),
    contact && say('announcements.contactLine', { contact }),
  ];
  const paragraphs = [
    text || say('announcements.passedAway', { name: title }),
    ...(rites.length > 0 ? rites : [say('announcements.ritesToFollow')]),
    joined(whereToCall, '\n'),
  ];
  return joined(paragraphs, '\n\n');
}

export function shareTextOf(
  translator: Translator,
  row: Announcement,
  association: string,
  publicUrl: string,
): string {
  const body = bodyOf(translator, { ...row, text: shorten(row.text, LONGEST_SHARED) });
  return joined([headlineOf(translator, row), body, `${association}\n${publicUrl}${pathOf(row)}`], '\n\n');
}
