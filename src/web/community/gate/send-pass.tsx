import type { ReactNode } from 'react';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { CloseButton, Dialog, openDialog } from '../../platform/ui/dialog.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { PassCard } from './pass-card.tsx';

interface SendPassProps {
  replyId: string;
  name: string;
}

function PassDialog({ replyId, name }: SendPassProps): ReactNode {
  const query = useApi('GET /api/admin/event-passes/{id}', { params: { id: replyId } });
  return (
    <Dialog title={t('gate.pass.for', { name })}>
      <Loaded query={query}>{({ pass, phone }) => <PassCard pass={pass} phone={phone} />}</Loaded>
      <CloseButton />
    </Dialog>
  );
}

/** For the organiser, since a household may have no log-in. */
export function SendPassButton(props: SendPassProps): ReactNode {
  return (
    <Button look="secondary" onClick={() => openDialog(<PassDialog {...props} />)}>
      {t('gate.pass.send')}
    </Button>
  );
}
