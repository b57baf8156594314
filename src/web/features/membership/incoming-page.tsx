import type { ReactNode } from 'react';
import { t } from '../../platform/words.ts';
import { CardPage } from '../../ui/page.tsx';
import { Note } from '../../ui/status.tsx';
import { useAccount } from '../accounts/session.ts';
import { UnconfirmedEmail } from '../accounts/unconfirmed-email.tsx';
import { useAssociation } from '../association/association.ts';
import { ContactBlock } from '../association/contact-block.tsx';
import { NoticeList } from '../notices/notice-list.tsx';

export function IncomingPage(): ReactNode {
  const { name, email } = useAccount();
  const { sendsMail } = useAssociation();
  return (
    <CardPage title={t('membership.incoming.title')} lead={t('membership.incoming.text', { name })}>
      <Note tone="wait">
        <p>{t('membership.incoming.next')}</p>
        {sendsMail && email && <p>{t('membership.incoming.mail')}</p>}
      </Note>
      <UnconfirmedEmail />
      <p>{t('membership.incoming.call')}</p>
      <ContactBlock />
      <NoticeList />
    </CardPage>
  );
}
