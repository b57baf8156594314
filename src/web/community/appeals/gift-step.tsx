import type { ReactNode } from 'react';
import { CallInstead } from '../../core/paying/how-to-pay.tsx';
import { RupeesField } from '../../core/payments/payment-cells.tsx';
import { lookUp } from '../../platform/api.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { t } from '../../platform/translate.ts';
import { RadioField, TextField } from '../../platform/ui/fields.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { type GiftFields, type Giving, giftOf, upiRoute } from './gift.ts';
import { GiftDetails } from './gift-details.tsx';

/** Everything is checked here, so that nobody sends money and is then refused. */
export function GiftStep({ form, id, isMember }: Giving): ReactNode {
  const navigate = useNavigate();
  const isForeign = form.watch('isForeign') === 'yes';

  async function check(fields: GiftFields): Promise<void> {
    await lookUp(upiRoute(isMember), { params: { id }, body: giftOf(fields) });
    await navigate(`/give/pay?fund=${id}`);
  }

  return (
    <Form form={form} onSubmit={check}>
      <div className="card stack">
        <RadioField
          form={form}
          name="isForeign"
          label={t('appeals.give.citizen')}
          options={[
            { value: 'no', label: t('appeals.give.indian') },
            { value: 'yes', label: t('appeals.give.foreign') },
          ]}
        />
        {!isForeign && (
          <>
            <RupeesField form={form} name="amountPaise" label={t('paying.rupees')} />
            {!isMember && (
              <>
                <TextField form={form} name="donorName" label={t('appeals.give.name')} autoComplete="name" />
                <TextField
                  form={form}
                  name="phone"
                  type="tel"
                  label={t('appeals.give.phone')}
                  hint={t('appeals.give.phoneHint')}
                  autoComplete="tel"
                />
              </>
            )}
            <GiftDetails form={form} id={id} isMember={isMember} />
          </>
        )}
      </div>
      <div role="status" className="empty:hidden">
        {isForeign && <CallInstead>{t('appeals.give.mustCall')}</CallInstead>}
      </div>
      {!isForeign && <SubmitButton className="sm:self-end">{t('common.continue')}</SubmitButton>}
    </Form>
  );
}
