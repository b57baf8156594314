import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Badges } from './badges.ts';
import { badgesPdf } from './badges-pdf.ts';

export async function run({ language, contents }: { language: Language; contents: Badges }): Promise<Buffer> {
  const parts: Buffer[] = [];
  for await (const { content } of badgesPdf(translatorOf(language), contents)) parts.push(content);
  return Buffer.concat(parts);
}
