import { DEDUCTIBLE_CASH_PAISE } from '../../../shared/community/donations/rules.ts';
import type { Settings } from '../../../shared/core/association/all-settings.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { ProposedSettings } from '../../core/association/handlers.ts';
import type { Payment } from '../../core/payments/tables.ts';
import type { FieldError } from '../../platform/http/problem.ts';
import { wordDate } from '../../platform/pdf/wording.ts';
import type { Donation } from './tables.ts';

const needed = ['pan', 'taxRegistration', 'taxValidFrom', 'taxValidTo'] as const;

export function taxSettingErrors({ settings }: ProposedSettings): FieldError[] {
  const { hasTaxWording, taxValidFrom, taxValidTo } = settings;
  if (taxValidTo && taxValidTo < taxValidFrom) return [{ field: 'taxValidTo', code: 'taxDatesReversed' }];
  const missing = hasTaxWording ? needed.filter((name) => !settings[name]) : [];
  return missing.map((field) => ({ field, code: 'neededForTaxWording' }));
}

/** Empty where a receipt may not speak of tax. */
export function taxWording(
  translator: Translator,
  settings: Settings,
  payment: Payment,
  donation: Donation,
): string {
  const { hasTaxWording, taxRegistration, taxValidFrom, taxValidTo } = settings;
  const day = payment.receivedOn ?? '';
  if (!hasTaxWording || day < taxValidFrom || day > taxValidTo || donation.isUnknown) return '';
  if (payment.method === 'cash' && (payment.amountPaise > DEDUCTIBLE_CASH_PAISE || donation.cashReason))
    return '';
  return translator.say('donations.receipt.tax', {
    number: taxRegistration,
    from: wordDate(translator, taxValidFrom),
    to: wordDate(translator, taxValidTo),
  });
}
