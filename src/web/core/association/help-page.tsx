import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { Page, Section } from '../../platform/ui/page.tsx';
import { ContactBlock } from './contact-block.tsx';

const topics = ['create', 'search', 'edit', 'contact', 'delete'] as const;

export function HelpPage(): ReactNode {
  return (
    <Page narrow title={t('association.help.title')}>
      <div className="divide-y divide-line rounded-card border border-line bg-paper">
        {topics.map((topic) => (
          <details key={topic} className="group">
            <summary className="flex items-center justify-between gap-3 p-4 font-semibold font-serif text-lg">
              {t(`association.help.questions.${topic}.question`)}
              <ChevronDown className="shrink-0 text-action group-open:rotate-180" />
            </summary>
            <p className="px-4 pb-4">{t(`association.help.questions.${topic}.answer`)}</p>
          </details>
        ))}
      </div>
      <Section title={t('association.help.more')}>
        {(['privacy', 'fit', 'safety', 'several', 'pause'] as const).map((topic) => (
          <div key={topic}>
            <h3>{t(`association.help.topics.${topic}.title`)}</h3>
            <p>{t(`association.help.topics.${topic}.text`)}</p>
          </div>
        ))}
      </Section>
      <ContactBlock />
    </Page>
  );
}
