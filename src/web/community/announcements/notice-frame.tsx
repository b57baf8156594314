import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from '../../platform/navigation.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { PageHeading } from '../../platform/ui/page.tsx';

interface NoticeFrameProps {
  back: Address;
  /** A notice's card has the page's heading, so a page without one needs another. */
  hasFailed: boolean;
  children: ReactNode;
}

export function NoticeFrame({ back, hasFailed, children }: NoticeFrameProps): ReactNode {
  return (
    <div className="stack mx-auto w-full max-w-2xl">
      <ButtonLink look="text" to={back} className="-mb-3 self-start">
        <ArrowLeft className="size-5" />
        {t('announcements.all')}
      </ButtonLink>
      {hasFailed && <PageHeading title={t('announcements.title')} />}
      {children}
    </div>
  );
}
