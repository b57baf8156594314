import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Candidate } from '../../../shared/matrimony/meet/contract.ts';
import { download } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import type { MeetProps } from '../meet/slots.ts';

export function Action({ meet, candidate: { entry } }: MeetProps & { candidate: Candidate }): ReactNode {
  if (!entry?.serial || entry.state !== 'registered') return null;
  const input = { params: { id: meet.id }, query: { number: String(entry.serial) } };
  return (
    <ActionButton look="plain" run={() => download('GET /api/admin/meets/{id}/badge.pdf', input)}>
      <Printer className="size-5" />
      {t('meetPrint.printBadge')}
    </ActionButton>
  );
}
