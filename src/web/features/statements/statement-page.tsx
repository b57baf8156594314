import type { ReactNode } from 'react';
import type { PaymentRow } from '../../../shared/contract/payments.ts';
import type { ShownCredit, StatementReview } from '../../../shared/contract/statements.ts';
import { DAY } from '../../../shared/rules/dates.ts';
import { formatRupees } from '../../../shared/rules/display.ts';
import { api, upload } from '../../platform/api.ts';
import { formatDate } from '../../platform/dates.ts';
import { t } from '../../platform/words.ts';
import { ActionButton } from '../../ui/action-button.tsx';
import { Button } from '../../ui/button.tsx';
import { closeDialog, Dialog, openDialog } from '../../ui/dialog.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Section } from '../../ui/page.tsx';
import { Badge, Note } from '../../ui/status.tsx';
import { TableChooser, useTableUpload } from '../../ui/table-upload.tsx';
import { ApproveMatchedButton, PaymentActions } from '../payments/payment-actions.tsx';
import { Reference, wordCredit } from '../payments/payment-cells.tsx';
import { BooksPage } from '../payments/payments-page.tsx';

type Claim = StatementReview['claims'][number];
type Unmatched = StatementReview['unmatched'][number];

function CreditLine({
  credit,
}: {
  credit: Pick<ShownCredit, 'date' | 'amountPaise' | 'narration'> & { leftPaise?: number | undefined };
}): ReactNode {
  const { amountPaise, narration, leftPaise = amountPaise } = credit;
  return (
    <div className="min-w-0">
      <p className="font-semibold">{wordCredit(credit)}</p>
      <p className="text-soft">{narration}</p>
      {leftPaise < amountPaise && <p>{t('statements.left', { amount: formatRupees(leftPaise) })}</p>}
    </div>
  );
}

/** Those of the claim's own amount come first, and among them the nearest in time. */
function likeliestFor({ amountPaise, claimedAt }: PaymentRow, credits: Unmatched[]): Unmatched[] {
  const distance = ({ leftPaise, date }: Unmatched): number =>
    Math.abs(Date.parse(date) - Date.parse(claimedAt)) + (leftPaise === amountPaise ? 0 : 1000 * DAY);
  return credits
    .filter(({ leftPaise }) => leftPaise >= amountPaise)
    .sort((one, other) => distance(one) - distance(other))
    .slice(0, 100);
}

function AttachDialog({
  payment,
  credits,
  onAttached,
}: {
  payment: PaymentRow;
  credits: Unmatched[];
  onAttached(): void;
}): ReactNode {
  async function attach(body: Unmatched): Promise<void> {
    await api('PUT /api/admin/payments/{id}/credit', { params: { id: payment.id }, body });
    closeDialog();
    onAttached();
  }
  return (
    <Dialog title={t('statements.attachTo', { name: payment.payerName })}>
      <div>
        <Reference {...payment} />
      </div>
      {credits.length === 0 && <p>{t('statements.noneLargeEnough')}</p>}
      <ul className="divide-y divide-line">
        {credits.map((credit) => (
          <li key={credit.line} className="flex flex-col items-start gap-2 py-3">
            <CreditLine credit={credit} />
            <ActionButton look="secondary" run={() => attach(credit)}>
              {t('statements.attachThis')}
            </ActionButton>
          </li>
        ))}
      </ul>
      <Button look="plain" className="self-start" onClick={closeDialog}>
        {t('common.close')}
      </Button>
    </Dialog>
  );
}

function ClaimLine({
  claim: { payment, verdict, credit },
  children,
}: {
  claim: Claim;
  children?: ReactNode;
}): ReactNode {
  const shown = payment.credit
    ? { ...payment.credit, leftPaise: payment.unclaimedPaise || undefined }
    : credit;
  return (
    <li className="grid gap-x-6 gap-y-2 border-line border-t py-3 md:grid-cols-2">
      <div>
        <p className="font-semibold font-serif text-lg">
          {[payment.payerName, formatRupees(payment.amountPaise)].join(' · ')}
        </p>
        <Reference {...payment} credit={null} />
      </div>
      <div className="flex min-w-0 flex-col gap-2">
        {verdict !== 'matched' && (
          <Badge tone={shown ? 'danger' : 'wait'}>{t(`statements.verdicts.${verdict}`)}</Badge>
        )}
        {shown && <CreditLine credit={shown} />}
        {children}
      </div>
    </li>
  );
}

function Review({ review, onChange }: { review: StatementReview; onChange(): void }): ReactNode {
  const { from, to, creditCount, claims, unmatched } = review;
  const matched = claims.filter(({ verdict }) => verdict === 'matched');
  const others = claims.filter(({ verdict }) => verdict !== 'matched');
  return (
    <>
      <p className="font-semibold">
        {from && to && creditCount > 0
          ? t('statements.range', { count: creditCount, from: formatDate(from), to: formatDate(to) })
          : t('statements.noCredits')}
      </p>
      {claims.length === 0 && <Note tone="good">{t('statements.noClaims')}</Note>}
      {matched.length > 0 && (
        <Section title={t('statements.matched')}>
          <ul className="-my-2">
            {matched.map((claim) => (
              <ClaimLine key={claim.payment.id} claim={claim} />
            ))}
          </ul>
          <ApproveMatchedButton payments={matched.map(({ payment }) => payment)} onDone={onChange} />
        </Section>
      )}
      {others.length > 0 && (
        <Section title={t('statements.unsettled')}>
          <ul className="-my-2">
            {others.map((claim) => (
              <ClaimLine key={claim.payment.id} claim={claim}>
                <div className="actions gap-2">
                  <Button
                    look="secondary"
                    onClick={() =>
                      openDialog(
                        <AttachDialog
                          payment={claim.payment}
                          credits={likeliestFor(claim.payment, unmatched)}
                          onAttached={onChange}
                        />,
                      )
                    }
                  >
                    {t('statements.attach')}
                  </Button>
                  <PaymentActions
                    {...claim.payment}
                    actions={claim.verdict === 'largerCredit' ? ['approve', 'reject'] : ['reject']}
                    onDone={onChange}
                  />
                </div>
              </ClaimLine>
            ))}
          </ul>
        </Section>
      )}
      <Fold title={t('statements.unmatched', { count: unmatched.length })}>
        <ul className="divide-y divide-line *:py-2">
          {unmatched.map((credit) => (
            <li key={credit.line}>
              <CreditLine credit={credit} />
            </li>
          ))}
        </ul>
      </Fold>
    </>
  );
}

export function StatementPage(): ReactNode {
  const table = useTableUpload<StatementReview>();
  const { file, result } = table;
  const read = (chosen: File): Promise<void> =>
    table.start(chosen, () => upload('POST /api/admin/statements', {}, 'file', chosen));
  return (
    <BooksPage title={t('statements.title')} lead={t('statements.lead')}>
      <TableChooser upload={table} label={t('statements.choose')} onChoose={read} />
      {file && result && <Review review={result} onChange={() => read(file)} />}
    </BooksPage>
  );
}
