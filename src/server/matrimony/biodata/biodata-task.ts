import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { type Biodata, biodataPdf } from './biodata-pdf.ts';

export function run({ language, biodata }: { language: Language; biodata: Biodata }): Promise<Buffer> {
  return biodataPdf(translatorOf(language), biodata);
}
