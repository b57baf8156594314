import type { ReactNode } from 'react';
import { PayByUpi } from '../../core/paying/how-to-pay.tsx';
import { api, errorCodeOf } from '../../platform/api.ts';
import { Navigate, useNavigate } from '../../platform/navigation.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Form } from '../../platform/ui/form.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { type GiftFields, type Giving, giftOf, upiRoute } from './gift.ts';
import { addressOfClaim, rememberClaim } from './last-claim.ts';

export function PayStep({ form, id, isMember }: Giving): ReactNode {
  const navigate = useNavigate();
  const params = { id };
  const query = useApi(upiRoute(isMember), { params, body: giftOf(form.getValues()) });

  async function claim(fields: GiftFields): Promise<void> {
    const { reference, note, requestId } = fields;
    const body = { ...giftOf(fields), reference, note, requestId };
    if (isMember) {
      await api('POST /api/funds/{id}/claims', { params, body });
      form.markSaved();
      toast(t('paying.upi.claimed'));
      await refresh('session');
      await navigate('/pay', { replace: true });
    } else {
      const { token } = await api('POST /api/appeals/{id}/claims', { params, body });
      form.markSaved();
      rememberClaim(id, token);
      await navigate(addressOfClaim(token), { replace: true });
    }
  }

  // The address was opened without the first step's answers.
  if (errorCodeOf(query.error) === 'validation') return <Navigate to={`/give?fund=${id}`} replace />;
  return (
    <Form form={form} onSubmit={claim}>
      <PayByUpi form={form} query={query} />
    </Form>
  );
}
