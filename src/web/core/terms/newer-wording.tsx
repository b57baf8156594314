import type { ReactNode } from 'react';
import { api } from '../../platform/api.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { language, t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { TermsText } from './terms-text.tsx';

function confirmPublishing(text: string): void {
  confirm({
    text: t('terms.newer.confirm'),
    content: <TermsText text={text} />,
    wide: true,
    async run() {
      await api('POST /api/admin/terms/newer-wording');
      toast(t('terms.edit.done'));
      await refresh('association');
    },
  });
}

/** Tells an association whose notice is from before a newer part that there are words for it. */
export function NewerWording(): ReactNode {
  const { text, mayPublish } =
    useApi('GET /api/admin/terms/newer-wording', { query: { language } }).data ?? {};
  if (!text) return null;
  return (
    <Note tone="wait">
      <p>{t('terms.newer.lead')}</p>
      {mayPublish ? (
        <Button look="text" onClick={() => confirmPublishing(text)}>
          {t('terms.newer.open')}
        </Button>
      ) : (
        <p>{t('terms.newer.askAdmin')}</p>
      )}
    </Note>
  );
}
