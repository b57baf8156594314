import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPhone } from '../../../shared/platform/display.ts';
import { t } from '../translate.ts';
import { buttonClass } from './button.tsx';

const LINK = 'link inline-flex min-h-11 items-center';

export function PhoneLink({ phone }: { phone: string }): ReactNode {
  if (!phone) return t('common.none');
  return (
    <a className={`${LINK} wrap-normal lg:whitespace-nowrap`} href={`tel:${phone}`}>
      {formatPhone(phone)}
    </a>
  );
}

export function EmailLink({ email }: { email: string }): ReactNode {
  return (
    <a className={LINK} href={`mailto:${email.split('@').map(encodeURIComponent).join('@')}`}>
      {email}
    </a>
  );
}

export function WhatsAppLink({ url, children }: { url: string; children: ReactNode }): ReactNode {
  return (
    <a href={url} target="_blank" rel="noreferrer" className={buttonClass('secondary')}>
      <MessageCircle className="size-5" />
      {children}
    </a>
  );
}
