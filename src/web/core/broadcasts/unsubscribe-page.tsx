import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, errorCodeOf } from '../../platform/api.ts';
import { outlastDoubleTap } from '../../platform/double-tap.ts';
import { useLinkToken } from '../../platform/link-token.ts';
import { apiQuery, setAnswer } from '../../platform/queries.ts';
import { language, t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { ButtonLink, linkTo } from '../../platform/ui/button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { CardPage } from '../../platform/ui/page.tsx';

/** Opening the link changes nothing, since mail scanners open links too. */
export function UnsubscribePage(): ReactNode {
  const token = useLinkToken();
  const state = apiQuery('POST /api/unsubscribe/state', { body: { token, language } });
  const query = useQuery(state);

  async function choose(label: string, isWanted: boolean): Promise<void> {
    await api('PUT /api/unsubscribe', { body: { token, isWanted } });
    setAnswer(state.queryKey, { label, isWanted });
  }

  if (errorCodeOf(query.error) === 'unsubscribeLinkInvalid')
    return (
      <CardPage title={t('broadcasts.stop.title')} lead={t('errors.unsubscribeLinkInvalid')}>
        <ButtonLink to="/settings/news">{t('broadcasts.title')}</ButtonLink>
      </CardPage>
    );
  return (
    <CardPage title={t('broadcasts.stop.title')}>
      <Loaded query={query}>
        {({ label, isWanted }) => (
          <>
            <div role="status" className="text-center">
              <p className="font-semibold text-lg">{label}</p>
              <p>{t(isWanted ? 'broadcasts.stop.isOn' : 'broadcasts.stop.isOff')}</p>
            </div>
            <ActionButton
              look={isWanted ? 'primary' : 'secondary'}
              run={() => outlastDoubleTap(choose(label, !isWanted))}
            >
              {t(isWanted ? 'broadcasts.stop.submit' : 'broadcasts.stop.undo')}
            </ActionButton>
          </>
        )}
      </Loaded>
      <p className="text-center text-soft">
        {t.rich('broadcasts.stop.others', { settings: linkTo('/settings/news') })}
      </p>
    </CardPage>
  );
}
