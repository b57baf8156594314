import { type ReactNode, useState } from 'react';
import { choicesFor } from '../../../shared/community/directory/choices.ts';
import type { Listing } from '../../../shared/community/directory/contract.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { ApiError, api } from '../../platform/api.ts';
import { useDialogForm } from '../../platform/dialog-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { CloseButton, closeDialog, Dialog, openDialog } from '../../platform/ui/dialog.tsx';
import { CheckboxField, RadioField } from '../../platform/ui/fields.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { ListingPreview } from './listing-preview.tsx';

const WARNING_STATUS = 428;

function agreementOf({ decidesAs, isChild, name }: Listing): string {
  if (decidesAs === 'self') return t('directory.listing.listMe');
  return t(isChild ? 'directory.listing.listChild' : 'directory.listing.listAdult', { name });
}

function ListingForm({ listing, isWilling }: { listing: Listing; isWilling: boolean }): ReactNode {
  const { id, phone, isChild, vouchers, version } = listing;
  const stored = `listing:${id}`;
  // Ticks that were not saved must not come back looking like consent that was given.
  const form = useDialogForm(
    stored,
    { ...listing.choices, vouchedById: '', isWarned: false },
    isWilling ? { isListed: true } : {},
  );
  const [hasWarning, setWarning] = useState(false);
  const { vouchedById: _voucher, isWarned: _warned, ...choices } = form.watch();
  const hints: Record<string, string | undefined> = {
    showsPhone: phone ? t('directory.listing.phoneHint', { phone: formatPhone(phone) }) : undefined,
    showsAddress: t('directory.listing.addressHint'),
    showsBirthday: t('directory.listing.birthdayHint'),
  };

  async function save(): Promise<void> {
    const fields = form.getValues();
    const body = { ...fields, vouchedById: fields.vouchedById ?? '', version };
    try {
      await api('PUT /api/people/{personId}/listing', { params: { personId: id }, body });
    } catch (error) {
      if (error instanceof ApiError && error.problem.status === WARNING_STATUS) setWarning(true);
      throw error;
    }
    await refresh('family', 'register');
    closeDialog();
    toast(t('common.saved'));
  }

  return (
    <Form form={form} onSubmit={save}>
      {hasWarning && choices.showsPhone && (
        <CheckboxField form={form} name="isWarned" label={t('directory.listing.anyway')} />
      )}
      <CheckboxField
        form={form}
        name="isListed"
        label={agreementOf(listing)}
        hint={t('directory.listing.always')}
      />
      {choices.isListed && (
        <>
          <fieldset>
            <legend className="font-semibold">{t('directory.listing.also')}</legend>
            <p className="text-soft">
              {t('directory.listing.otherwise')} {isChild && t('directory.listing.child')}
            </p>
            {choicesFor(isChild)
              .filter((name) => name !== 'showsPhone' || phone)
              .map((name) => (
                <CheckboxField
                  key={name}
                  form={form}
                  name={name}
                  label={t(`labels.listing.${name}`)}
                  hint={hints[name]}
                />
              ))}
          </fieldset>
          <CheckboxField
            form={form}
            name="isInPrint"
            label={t('directory.listing.print')}
            hint={t('directory.listing.printHint')}
          />
          {vouchers.length > 0 && (
            <RadioField
              form={form}
              name="vouchedById"
              label={t('directory.listing.voucher')}
              options={vouchers.map((voucher) => ({ value: voucher.id, label: voucher.name }))}
            />
          )}
          <ListingPreview id={id} choices={choices} />
        </>
      )}
      <SubmitOrCancel>{t('common.save')}</SubmitOrCancel>
    </Form>
  );
}

function ListingDialog({ personId, isWilling }: { personId: string; isWilling: boolean }): ReactNode {
  const listing = useApi('GET /api/people/{personId}/listing', { params: { personId } });
  const { data } = listing;
  return (
    <Dialog title={data ? t('directory.listing.title', { name: data.name }) : t('directory.title')}>
      <Loaded query={listing}>{(loaded) => <ListingForm listing={loaded} isWilling={isWilling} />}</Loaded>
      {!data && <CloseButton className="self-start" />}
    </Dialog>
  );
}

/** `isWilling` is for someone who has just said yes, so that the form opens with the first box ticked. */
export function editListing(personId: string, { isWilling = false } = {}): void {
  openDialog(<ListingDialog personId={personId} isWilling={isWilling} />);
}
