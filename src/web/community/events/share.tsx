import type { ReactNode } from 'react';
import type { PublicEvent } from '../../../shared/community/events/contract.ts';
import { spokenSpan } from '../../../shared/community/events/times.ts';
import { whatsAppAddress } from '../../../shared/platform/whatsapp.ts';
import { language, t } from '../../platform/translate.ts';
import { WhatsAppLink } from '../../platform/ui/contact-links.tsx';
import { type DescribedEvent, describeFees } from './parts.tsx';

function shareText(event: PublicEvent, fees: string, invitation: string): string {
  const facts = [event.title, spokenSpan(event, language, event.timeZone), event.venue].join('\n');
  const parts =
    event.state === 'cancelled'
      ? [t('events.cancelledBecause', { reason: event.cancelReason ?? '' }), facts, event.url]
      : [facts, event.text, fees, `${invitation}\n${event.url}`];
  return parts.filter(Boolean).join('\n\n');
}

interface ShareProps extends DescribedEvent {
  /** The line above the link. */
  invitation?: string;
}

export function ShareEvent({
  event,
  fees = describeFees(event),
  invitation = t('events.shareText'),
}: ShareProps): ReactNode {
  if (event.state === 'over') return null;
  return (
    <WhatsAppLink url={whatsAppAddress({ text: shareText(event, fees, invitation) })}>
      {t('events.share')}
    </WhatsAppLink>
  );
}
