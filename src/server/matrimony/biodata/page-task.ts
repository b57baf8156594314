import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { type Receipt, receiptPdf } from '../../core/payments/receipt-pdf.ts';
import { type Biodata, biodataPdf } from './biodata-pdf.ts';

export type PageOrder = { language: Language } & ({ biodata: Biodata } | { receipt: Receipt });

export function run(order: PageOrder): Promise<Buffer> {
  const translator = translatorOf(order.language);
  return 'biodata' in order ? biodataPdf(translator, order.biodata) : receiptPdf(translator, order.receipt);
}
