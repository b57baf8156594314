import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { type Receipt, receiptPdf } from './receipt-pdf.ts';

export function run({ language, receipt }: { language: Language; receipt: Receipt }): Promise<Buffer> {
  return receiptPdf(translatorOf(language), receipt);
}
