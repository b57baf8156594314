import { Flower2, HandHeart, Megaphone, PartyPopper, Pin, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnnouncementSummary } from '../../../shared/community/announcements/contract.ts';
import type { Kind } from '../../../shared/community/announcements/rules.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { useAssociation } from '../../core/association/association.ts';
import { dotted } from '../../core/people/words.ts';
import { formatDate, today } from '../../platform/dates.ts';
import { locale, t } from '../../platform/translate.ts';

const looks = {
  general: { Icon: Megaphone, colours: 'bg-wash text-action' },
  meeting: { Icon: Users, colours: 'bg-wash text-action' },
  condolence: { Icon: Flower2, colours: 'border border-edge text-soft' },
  congratulation: { Icon: PartyPopper, colours: 'bg-marigold text-on-marigold' },
  appeal: { Icon: HandHeart, colours: 'bg-good-wash text-good' },
};

export function KindIcon({ kind }: { kind: Kind }): ReactNode {
  const { Icon, colours } = looks[kind];
  return (
    <span className={`flex size-10 shrink-0 items-center justify-center rounded-full ${colours}`}>
      <Icon className="size-5" />
    </span>
  );
}

/** Without this year's number, so that it fits on one line of a phone. */
function shortDay(date: string): string {
  if (date.slice(0, 4) !== today().slice(0, 4)) return formatDate(date);
  return new Date(date).toLocaleString(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
}

export function KindAndDay({ kind, listedAt, isPinned }: AnnouncementSummary): ReactNode {
  const date = dateIn(useAssociation().timeZone, new Date(listedAt));
  return (
    <span className="text-small">
      {isPinned && <Pin role="img" aria-label={t('announcements.pinned')} className="mr-1 inline size-4" />}
      {dotted(t(`announcements.kinds.${kind}`), shortDay(date))}
    </span>
  );
}
