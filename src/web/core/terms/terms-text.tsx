import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { useAssociation } from '../association/association.ts';
import { Contact } from '../association/contact-block.tsx';

/** The committee's text stays text: a line is a heading if it begins with #, and otherwise a paragraph. */
export function TermsText({ text }: { text: string }): ReactNode {
  const lines = [...text.matchAll(/^(#+\s*)?(.+)$/gm)];
  return (
    <div className="card flex flex-col gap-3">
      {lines.map(({ 1: mark, 2: line, index }) =>
        mark ? (
          <h2 key={index} className="not-first:mt-3">
            {line}
          </h2>
        ) : (
          <p key={index}>{line}</p>
        ),
      )}
    </div>
  );
}

export function GrievanceContact(): ReactNode {
  const { retentionDays, grievanceName, grievancePhone, grievanceEmail } = useAssociation();
  return (
    <>
      <p>{t('terms.retention', { days: retentionDays })}</p>
      <Contact
        title={t('terms.grievance')}
        name={grievanceName}
        phone={grievancePhone}
        email={grievanceEmail}
      />
    </>
  );
}
