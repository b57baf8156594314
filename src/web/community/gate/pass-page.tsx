import { type ReactNode, useState } from 'react';
import { useLinkToken } from '../../platform/link-token.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { CardPage } from '../../platform/ui/page.tsx';
import { Gate } from './gate.tsx';
import { readKeptLink } from './kept-link.ts';
import { PassCard } from './pass-card.tsx';

function PlainPass({ token }: { token: string }): ReactNode {
  const query = useApi('POST /api/pass', { body: { token } });
  return (
    <CardPage title={t('gate.pass.title')}>
      <Loaded query={query}>
        {(pass) => (
          <PassCard pass={pass}>
            <Button look="text" onClick={() => window.print()}>
              {t('gate.pass.print')}
            </Button>
          </PassCard>
        )}
      </Loaded>
    </CardPage>
  );
}

/** What a pass's QR code opens: the gate on a volunteer's phone, and the pass on any other. */
export function PassPage(): ReactNode {
  const navigate = useNavigate();
  const pass = useLinkToken();
  const [link, setLink] = useState(readKeptLink);
  if (!link) return <PlainPass token={pass || '-'} />;
  return <Gate token={link} scanned={pass} onLeave={() => (pass ? setLink(undefined) : navigate('/'))} />;
}
