import type { ReactNode } from 'react';
import type { AnnouncementView } from '../../../shared/community/announcements/contract.ts';
import { riteTime } from '../../../shared/community/announcements/rites.ts';
import { whatsAppAddress } from '../../../shared/platform/whatsapp.ts';
import { formatInstant } from '../../platform/dates.ts';
import { language, t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { PhoneLink, WhatsAppLink } from '../../platform/ui/contact-links.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { Toran } from '../../platform/ui/ornaments.tsx';
import { Facts, PageHeading } from '../../platform/ui/page.tsx';
import { Attachment } from './attachment.tsx';
import { KindAndDay, KindIcon } from './kinds.tsx';

const PLAIN_TEXT = 'whitespace-pre-line wrap-anywhere';

interface NoticeProps {
  notice: AnnouncementView;
  forVisitors?: boolean;
}

function RitesAndContact({ rites, address, contactName, contactPhone }: AnnouncementView): ReactNode {
  const facts: [string, ReactNode][] = [];
  if (address) facts.push([t('announcements.form.address'), address]);
  if (contactPhone)
    facts.push([contactName || t('announcements.contact'), <PhoneLink key="phone" phone={contactPhone} />]);
  return (
    <>
      <ul className="divide-y divide-line border-line border-y *:py-3">
        {rites.length === 0 && <li className="font-semibold">{t('announcements.ritesToFollow')}</li>}
        {rites.map((rite, index) => (
          <li key={index}>
            {rite.name && <p className="font-semibold font-serif text-lg">{rite.name}</p>}
            <p className="font-medium">{riteTime(rite, language, t('announcements.timeToFollow'))}</p>
            {rite.place && <p className="text-soft">{rite.place}</p>}
          </li>
        ))}
      </ul>
      {facts.length > 0 && <Facts facts={facts} />}
    </>
  );
}

function EarlierVersions({ notice, forVisitors }: NoticeProps): ReactNode {
  return (
    <Fold title={t('announcements.versions', { count: notice.versions.length })}>
      <ul className="stack">
        {notice.versions.map(({ shownFrom, title, text, file }) => (
          <li key={shownFrom} className="flex flex-col gap-1 border-line border-l-4 pl-3">
            <p className="text-small text-soft">{formatInstant(shownFrom)}</p>
            <p className="font-semibold">{title}</p>
            <p className={PLAIN_TEXT}>{text}</p>
            {file && <Attachment file={file} forVisitors={forVisitors} />}
          </li>
        ))}
      </ul>
    </Fold>
  );
}

export function NoticeCard({ notice, forVisitors }: NoticeProps): ReactNode {
  const { kind, title, text, file, fund, editedAt } = notice;
  const isCondolence = kind === 'condolence';
  return (
    <article
      className={`overflow-hidden rounded-card border bg-paper ${isCondolence ? 'border-edge' : 'border-line'}`}
    >
      {kind === 'congratulation' && <Toran />}
      <div className="stack p-4 sm:p-8">
        <header className="flex flex-col items-center gap-1 text-center">
          <KindIcon kind={kind} />
          <p className="text-soft">
            <KindAndDay {...notice} />
          </p>
          <PageHeading title={title} className={`wrap-anywhere ${isCondolence ? 'text-ink!' : ''}`} />
          {editedAt && (
            <p className="text-small text-soft">
              {t('announcements.edited', { time: formatInstant(editedAt) })}
            </p>
          )}
        </header>
        {(text || isCondolence) && (
          <p className={PLAIN_TEXT}>{text || t('announcements.passedAway', { name: title })}</p>
        )}
        {isCondolence && <RitesAndContact {...notice} />}
        {file && <Attachment file={file} forVisitors={forVisitors} />}
        {fund && (
          <ButtonLink to={`/appeal?fund=${fund.id}`}>
            {t('announcements.give', { fund: fund.name })}
          </ButtonLink>
        )}
        {notice.versions.length > 0 && <EarlierVersions notice={notice} forVisitors={forVisitors} />}
      </div>
    </article>
  );
}

export function ShareNotice({ shareText }: AnnouncementView): ReactNode {
  return <WhatsAppLink url={whatsAppAddress({ text: shareText })}>{t('common.link.whatsApp')}</WhatsAppLink>;
}
