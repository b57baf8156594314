import type { UseQueryResult } from '@tanstack/react-query';
import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WayToPay } from '../../../shared/core/paying/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { t } from '../../platform/translate.ts';
import { CopyButton } from '../../platform/ui/action-button.tsx';
import { buttonClass } from '../../platform/ui/button.tsx';
import type { FormWith } from '../../platform/ui/field-frame.tsx';
import { noAutocorrect, TextField } from '../../platform/ui/fields.tsx';
import { SubmitButton } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Section } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { ContactBlock } from '../association/contact-block.tsx';

/** A phone cannot scan its own screen, so the UPI ID leads and the code stands beside it. */
export function HowToPay({ amountPaise, payee, upiId, upiLink, qrImage }: WayToPay): ReactNode {
  const amount = formatRupees(amountPaise);
  return (
    <div className="card grid items-center gap-4 border-t-4 border-t-marigold sm:grid-cols-[1fr_240px] sm:gap-8">
      <div className="flex min-w-0 flex-col gap-3">
        <div className="max-sm:text-center">
          <p className="text-soft">{t('paying.upi.payTo')}</p>
          <p className="font-semibold font-serif text-lg">{payee}</p>
          <p className="font-semibold font-serif text-3xl text-action">{amount}</p>
        </div>
        {upiId && (
          <div className="flex flex-wrap items-center justify-center gap-x-4 rounded-control bg-wash px-3 pt-2 sm:justify-between sm:pt-0">
            <p className="min-w-0 select-all font-semibold">{upiId}</p>
            <CopyButton look="text" text={upiId}>
              <Copy className="size-5" />
              {t('paying.upi.copy')}
            </CopyButton>
          </div>
        )}
        {upiLink && (
          <a href={upiLink} className={buttonClass('secondary')}>
            {t('paying.upi.openApp')}
          </a>
        )}
        <p className="text-soft">{t(upiId ? 'paying.upi.how' : 'paying.upi.howByQr')}</p>
      </div>
      {qrImage && (
        <div className="flex flex-col items-center gap-1">
          <img
            key={qrImage}
            src={qrImage}
            width={240}
            height={240}
            alt={t('paying.upi.qr', { amount, payee })}
            className="rounded-control border border-line"
          />
          {amountPaise <= limits.savedQrPaise && (
            <a href={qrImage} download="upi-qr.png" className={buttonClass('text')}>
              <Download className="size-5" />
              {t('paying.upi.saveQr')}
            </a>
          )}
        </div>
      )}
    </div>
  );
}

export const blankTransfer = { reference: '', note: '' };

interface InForm {
  form: FormWith<keyof typeof blankTransfer>;
}

/** The end of a form that claims a payment: the reference, and the button. */
export function AfterPaying({ form }: InForm): ReactNode {
  return (
    <>
      <Section title={t('paying.upi.afterPaying')}>
        <TextField
          form={form}
          name="reference"
          label={t('paying.upi.reference')}
          hint={t('paying.upi.referenceHint')}
          autoComplete="off"
          {...noAutocorrect}
        />
        <TextField form={form} name="note" label={t('payments.pay.note')} hint={t('paying.upi.noteHint')} />
      </Section>
      <SubmitButton className="sm:self-end">{t('paying.upi.sent')}</SubmitButton>
    </>
  );
}

export function CallInstead({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="card stack">
      <Note>{children}</Note>
      <ContactBlock />
    </div>
  );
}

/** Both steps inside a form, or whom to call where the association takes no UPI. `query` is from `useTableApi`. */
export function PayByUpi({ form, query }: InForm & { query: UseQueryResult<WayToPay> }): ReactNode {
  // While the code for a new amount loads, the old one keeps its place but cannot be used.
  const isOld = query.isPlaceholderData;
  return (
    <Loaded query={query}>
      {(way) =>
        way.qrImage ? (
          <>
            <div inert={isOld} className={isOld ? 'opacity-10' : ''}>
              <HowToPay {...way} />
            </div>
            <AfterPaying form={form} />
          </>
        ) : (
          <CallInstead>{t('paying.upi.none')}</CallInstead>
        )
      }
    </Loaded>
  );
}
