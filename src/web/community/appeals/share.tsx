import type { ReactNode } from 'react';
import type { Appeal } from '../../../shared/community/appeals/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { whatsAppAddress } from '../../../shared/platform/whatsapp.ts';
import { t } from '../../platform/translate.ts';
import { WhatsAppLink } from '../../platform/ui/contact-links.tsx';

export function describeProgress({ raisedPaise, targetPaise }: Appeal): string {
  const raised = formatRupees(raisedPaise);
  return targetPaise
    ? t('appeals.raisedOf', { raised, target: formatRupees(targetPaise) })
    : t('appeals.raised', { raised });
}

function shareText(appeal: Appeal): string {
  const { name, association, words, raisedPaise, url } = appeal;
  return [
    `${name}\n${association}`,
    words,
    raisedPaise > 0 && describeProgress(appeal),
    `${t('appeals.shareText')}\n${url}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function ShareAppeal(appeal: Appeal): ReactNode {
  return <WhatsAppLink url={whatsAppAddress({ text: shareText(appeal) })}>{t('appeals.share')}</WhatsAppLink>;
}
