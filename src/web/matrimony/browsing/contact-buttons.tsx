import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Profile } from '../../../shared/matrimony/profiles/contract.ts';
import { t } from '../../platform/translate.ts';
import { buttonClass } from '../../platform/ui/button.tsx';
import { WhatsAppLink } from '../../platform/ui/contact-links.tsx';

function Pair({ phone, call, write }: { phone: string; call: string; write: string }): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,8rem),1fr))] gap-2 *:px-2!">
      <a href={`tel:${phone}`} className={buttonClass('secondary')}>
        <Phone className="size-5" />
        {call}
      </a>
      <WhatsAppLink url={`https://wa.me/${phone.slice(1)}`}>{write}</WhatsAppLink>
    </div>
  );
}

export function ContactButtons({ mobile, fathersMobile, fathersPhone }: Profile): ReactNode {
  if (!mobile) return <p className="text-soft">{t('profiles.sheet.withheldHelp')}</p>;
  const fathers = [fathersMobile, fathersPhone].find(
    (phone) => /^\+\d+$/.test(phone ?? '') && phone !== mobile,
  );
  return (
    <div className="flex flex-col gap-2">
      <Pair phone={mobile} call={t('profiles.sheet.call')} write={t('profiles.sheet.whatsApp')} />
      {fathers && (
        <Pair
          phone={fathers}
          call={t('profiles.sheet.callFather')}
          write={t('profiles.sheet.whatsAppFather')}
        />
      )}
      <p className="text-soft">{t('profiles.sheet.opened')}</p>
    </div>
  );
}
