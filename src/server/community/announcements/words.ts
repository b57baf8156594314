import type { Rite } from '../../../shared/community/announcements/contract.ts';
import { riteTime } from '../../../shared/community/announcements/rites.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Announcement, Content } from './tables.ts';

/** WhatsApp takes its text in an address, where each Devanagari letter is nine characters. */
const LONGEST_SHARED = 700;

export function pathOf({ id, isPublic }: Announcement): string {
  return `/${isPublic ? 'public-notice' : 'notice'}?id=${id}`;
}

export function ritesOf({ rites }: Content): Rite[] {
  return JSON.parse(rites);
}

function joined(separator: string, ...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(separator);
}

export function headlineOf({ say }: Translator, { kind, title }: Content): string {
  return say('announcements.headline', { kind, title });
}

/** A condolence holds its times, place and contact, so that nobody has to log in. */
export function bodyOf({ say, language }: Translator, content: Content): string {
  const { kind, title, text, address, contactName, contactPhone } = content;
  if (kind !== 'condolence') return text;
  const rites = ritesOf(content).map((rite) =>
    joined('\n', rite.name, riteTime(rite, language, say('announcements.timeToFollow')), rite.place),
  );
  const contact = joined(', ', contactName, contactPhone && formatPhone(contactPhone));
  return joined(
    '\n\n',
    text || say('announcements.passedAway', { name: title }),
    ...(rites.length > 0 ? rites : [say('announcements.ritesToFollow')]),
    joined(
      '\n',
      address && say('announcements.addressLine', { address }),
      contact && say('announcements.contactLine', { contact }),
    ),
  );
}

export function shareTextOf(
  translator: Translator,
  row: Announcement,
  association: string,
  publicUrl: string,
): string {
  const letters = [...row.text];
  const text = letters.slice(0, LONGEST_SHARED).join('') + (letters.length > LONGEST_SHARED ? '…' : '');
  const body = bodyOf(translator, { ...row, text });
  return joined('\n\n', headlineOf(translator, row), body, `${association}\n${publicUrl}${pathOf(row)}`);
}
