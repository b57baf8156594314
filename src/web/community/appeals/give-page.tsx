import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import type { ShownFund } from '../../../shared/community/appeals/contract.ts';
import { rememberPage } from '../../core/accounts/remembered-page.ts';
import { useSession } from '../../core/accounts/session.ts';
import { useAssociation } from '../../core/association/association.ts';
import { newRequestId } from '../../core/payments/request-id.ts';
import { type Address, Link, Navigate } from '../../platform/navigation.ts';
import { usePersistedForm } from '../../platform/persisted-form.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { useFundId } from './fund-id.ts';
import { blankGift } from './gift.ts';
import { GiftStep } from './gift-step.tsx';
import { PayStep } from './pay-step.tsx';

interface StepsProps {
  id: string;
  fund: ShownFund;
  memberId: string | undefined;
  isPaying: boolean;
}

function Steps({ id, fund, memberId, isPaying }: StepsProps): ReactNode {
  const [requestId] = useState(newRequestId);
  const form = usePersistedForm(`gift:${id}:${memberId ?? ''}`, blankGift, { requestId });
  const giving = { form, id, isMember: !!memberId };
  if (fund.isClosed) return <Note>{t('appeals.closed')}</Note>;
  return isPaying ? <PayStep {...giving} /> : <GiftStep {...giving} />;
}

function LogInFirst({ from }: { from: Address }): ReactNode {
  return t.rich('appeals.give.member', {
    link: (text) => (
      <Link className="link" to="/login" onClick={() => rememberPage(from)}>
        {text}
      </Link>
    ),
  });
}

export function GivePage(): ReactNode {
  const id = useFundId();
  const account = useSession()?.account;
  const memberId = account?.status === 'member' && !account.mustAgree ? account.id : undefined;
  const query = useApi(memberId ? 'GET /api/funds/{id}' : 'GET /api/appeals/{id}', { params: { id } });
  const isPaying = useParams().step === 'pay';
  if (!useAssociation().hasDonations) return <Navigate to="/" replace />;
  const first: Address = `/give?fund=${id}`;
  const before: Address = memberId ? '/pay' : `/appeal?fund=${id}`;
  return (
    <Page
      narrow
      title={query.data?.name ?? t('appeals.donate')}
      back={isPaying ? first : before}
      lead={!isPaying && (account ? query.data?.words : <LogInFirst from={first} />)}
    >
      <Loaded query={query}>
        {(fund) => (
          <Steps key={`${id} ${memberId}`} id={id} fund={fund} memberId={memberId} isPaying={isPaying} />
        )}
      </Loaded>
    </Page>
  );
}
