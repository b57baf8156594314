import { voiceOf } from '../../../shared/messages/server-words.ts';
import type { Language } from '../../../shared/rules/languages.ts';
import { type Biodata, biodataPdf } from './biodata-pdf.ts';
import { type Receipt, receiptPdf } from './receipt-pdf.ts';

export type PageOrder = { language: Language } & ({ biodata: Biodata } | { receipt: Receipt });

export function run(order: PageOrder): Promise<Buffer> {
  const voice = voiceOf(order.language);
  return 'biodata' in order ? biodataPdf(voice, order.biodata) : receiptPdf(voice, order.receipt);
}
