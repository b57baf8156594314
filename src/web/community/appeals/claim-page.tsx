import type { ReactNode } from 'react';
import type { ClaimState } from '../../../shared/community/appeals/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { whatsAppAddress } from '../../../shared/platform/whatsapp.ts';
import { ContactBlock } from '../../core/association/contact-block.tsx';
import { formatDate } from '../../platform/dates.ts';
import { useLinkToken } from '../../platform/link-token.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { CopyButton } from '../../platform/ui/action-button.tsx';
import { buttonClass } from '../../platform/ui/button.tsx';
import { WhatsAppLink } from '../../platform/ui/contact-links.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { CardPage } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';

const tones = {
  underReview: 'wait',
  approved: 'good',
  rejected: 'danger',
  refunded: 'plain',
  cancelled: 'plain',
} as const;

function State(claim: ClaimState): ReactNode {
  const { fundName, amountPaise, day, status, reason, refundPaise, receiptNumber, receiptUrl } = claim;
  const link = window.location.href;
  const text = `${t('appeals.give.title')}: ${fundName}\n${link}`;
  return (
    <>
      <div className="text-center">
        <p className="font-semibold font-serif text-3xl text-action">{formatRupees(amountPaise)}</p>
        <p className="text-soft">{`${fundName} · ${formatDate(day)}`}</p>
      </div>
      <Note tone={tones[status]}>
        <p>{t(`appeals.claim.${status}`)}</p>
        {reason}
        {status === 'approved' &&
          !!refundPaise &&
          t('payments.refund.shown', { amount: formatRupees(refundPaise) })}
      </Note>
      {receiptUrl && receiptNumber && (
        <a href={receiptUrl} className={buttonClass()}>
          {t('payments.receipts.download', { number: receiptNumber })}
        </a>
      )}
      {status === 'underReview' && (
        <div className="stack gap-2">
          <p>{t('appeals.claim.keep')}</p>
          <WhatsAppLink url={whatsAppAddress({ text })}>{t('appeals.claim.send')}</WhatsAppLink>
          <CopyButton look="text" text={link}>
            {t('appeals.claim.copy')}
          </CopyButton>
        </div>
      )}
    </>
  );
}

export function ClaimPage(): ReactNode {
  const query = useApi('GET /api/appeal-claims/{token}', { params: { token: useLinkToken() || '-' } });
  return (
    <CardPage title={t('appeals.give.title')}>
      <Loaded query={query}>{(claim) => <State {...claim} />}</Loaded>
      <ContactBlock />
    </CardPage>
  );
}
