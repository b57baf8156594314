import { type ReactNode, useState } from 'react';
import { type Gender, genders } from '../../../shared/core/people/person.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { useAccount } from '../../core/accounts/session.ts';
import { useAssociation } from '../../core/association/association.ts';
import { AfterPaying, blankTransfer, HowToPay } from '../../core/paying/how-to-pay.tsx';
import { newRequestId } from '../../core/payments/request-id.ts';
import { api } from '../../platform/api.ts';
import { usePersistedForm } from '../../platform/persisted-form.ts';
import { refetch, useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Choice } from '../../platform/ui/fields.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { useListParams } from '../../platform/ui/search-box.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';

function ClaimForm({
  isFree,
  gender,
  onClaimed,
}: {
  isFree: boolean;
  gender: Gender | undefined;
  onClaimed(): void;
}): ReactNode {
  const { as } = useActingProfile();
  const form = usePersistedForm(`claim:${useAccount().id}${as ?? ''}`, blankTransfer);
  const [requestId] = useState(newRequestId);

  async function claim(fields: typeof blankTransfer): Promise<void> {
    await api('POST /api/payments', {
      query: { as },
      body: { ...(isFree ? blankTransfer : fields), gender, requestId },
    });
    form.markSaved();
    if (!isFree) toast(t('paying.upi.claimed'));
    await refetch('GET /api/session');
    onClaimed();
  }

  return (
    <Form form={form} onSubmit={claim}>
      {isFree ? (
        <>
          <p>{t('profiles.card.free')}</p>
          <SubmitButton className="sm:self-end">{t('common.continue')}</SubmitButton>
        </>
      ) : (
        <AfterPaying form={form} />
      )}
    </Form>
  );
}

export function PayStep({ onClaimed }: { onClaimed(): void }): ReactNode {
  const { minimumAgeMale: male, minimumAgeFemale: female } = useAssociation();
  // In the address, so that it outlives a visit to the payment app.
  const [params, setParam] = useListParams();
  const gender = genders.find((known) => known === params.get('gender'));
  const query = useTableApi('GET /api/fee', { query: { gender } });
  return (
    <>
      <p className="-mt-3 text-soft">{t('fee.pay.ages', { male, female })}</p>
      <Loaded query={query}>
        {({ byGender, ...fee }) => (
          <>
            {byGender && (
              <fieldset>
                <legend className="font-semibold">{t('fee.pay.whose')}</legend>
                {genders.map((one) => (
                  <Choice
                    key={one}
                    type="radio"
                    name="gender"
                    label={t(`fee.pay.${one}`, { amount: formatRupees(byGender[one]) })}
                    defaultChecked={one === gender}
                    onChange={() => setParam('gender', one)}
                  />
                ))}
              </fieldset>
            )}
            {(gender || !byGender) && !query.isPlaceholderData && (
              <>
                {fee.amountPaise > 0 && <HowToPay {...fee} />}
                <ClaimForm isFree={fee.amountPaise === 0} gender={gender} onClaimed={onClaimed} />
              </>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
