import type { ReactNode } from 'react';
import { spacedCode } from '../../../shared/community/gate/code.ts';
import type { Pass } from '../../../shared/community/gate/contract.ts';
import { whatsAppAddress } from '../../../shared/platform/whatsapp.ts';
import { formatInstant } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { WhatsAppLink } from '../../platform/ui/contact-links.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { headsText, refusalText } from './words.ts';

interface PassCardProps {
  pass: Pass;
  /** Whom WhatsApp opens. Without it, WhatsApp asks. */
  phone?: string | null;
  /** Takes the place of the link to the pass's own page. */
  children?: ReactNode;
}

/** It holds all that the gate needs, so that a screenshot of it will do. */
export function PassCard({ pass, phone, children }: PassCardProps): ReactNode {
  const { title, venue, heads, url, refusal } = pass;
  const [time, code] = [formatInstant(pass.startsAt), spacedCode(pass.code)];
  const text = t('gate.pass.message', { title, time, venue, heads, code, url });
  return (
    <div className="stack items-center gap-3 text-center">
      <div>
        <p className="font-semibold font-serif text-lg">{title}</p>
        <p className="text-soft">{time}</p>
        <p className="text-soft">{venue}</p>
      </div>
      {refusal && refusal !== 'passUsed' && <Note tone="danger">{refusalText(refusal)}</Note>}
      <img src={pass.qr} alt={t('gate.pass.qr')} className="size-56 rounded-control" />
      <div>
        <p className="font-bold text-3xl tabular-nums">{code}</p>
        <p className="font-semibold">{headsText(pass)}</p>
        <p className="text-balance text-soft">{t('gate.pass.lead')}</p>
      </div>
      <div className="actions justify-center print:hidden">
        <WhatsAppLink url={whatsAppAddress({ phone, text })}>{t('common.link.whatsApp')}</WhatsAppLink>
        {children ?? (
          <a href={url} className="link inline-flex min-h-11 items-center">
            {t('gate.pass.open')}
          </a>
        )}
      </div>
    </div>
  );
}
