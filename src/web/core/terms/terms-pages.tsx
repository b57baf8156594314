import type { ReactNode } from 'react';
import { formatDay } from '../../platform/dates.ts';
import { useApi } from '../../platform/queries.ts';
import { language, t } from '../../platform/translate.ts';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { GrievanceContact, TermsText } from './terms-text.tsx';

function DocumentPage({ document }: { document: 'privacyNotice' | 'termsOfUse' }): ReactNode {
  return (
    <Page narrow title={t(`terms.${document}`)}>
      <Loaded query={useApi('GET /api/terms', { query: { language } })}>
        {(terms) => (
          <>
            <p className="text-soft">
              {t('terms.version', { version: terms.version, date: formatDay(terms.publishedAt) })}
            </p>
            <TermsText text={terms[document]} />
            <GrievanceContact />
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function PrivacyPage(): ReactNode {
  return <DocumentPage document="privacyNotice" />;
}

export function TermsPage(): ReactNode {
  return <DocumentPage document="termsOfUse" />;
}
