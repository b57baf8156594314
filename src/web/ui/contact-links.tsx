import type { ReactNode } from 'react';
import { formatPhone } from '../../shared/rules/display.ts';

const LINK = 'link inline-flex min-h-11 items-center';

export function PhoneLink({ phone }: { phone: string }): ReactNode {
  return (
    <a className={`${LINK} wrap-normal lg:whitespace-nowrap`} href={`tel:${phone}`}>
      {formatPhone(phone)}
    </a>
  );
}

export function EmailLink({ email }: { email: string }): ReactNode {
  return (
    <a className={LINK} href={`mailto:${email}`}>
      {email}
    </a>
  );
}
