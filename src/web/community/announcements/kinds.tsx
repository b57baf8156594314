import { Flower2, HandHeart, Megaphone, PartyPopper, Pin, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnnouncementSummary } from '../../../shared/community/announcements/contract.ts';
import type { Kind } from '../../../shared/community/announcements/rules.ts';
import { dotted } from '../../core/people/words.ts';
import { formatDay } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';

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

export function KindAndDay({ kind, listedAt, isPinned }: AnnouncementSummary): ReactNode {
  return (
    <span className="text-small">
      {isPinned && <Pin role="img" aria-label={t('announcements.pinned')} className="mr-1 inline size-4" />}
      {dotted(t(`announcements.kinds.${kind}`), formatDay(listedAt))}
    </span>
  );
}
