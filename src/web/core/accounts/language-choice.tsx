import type { ReactNode } from 'react';
import { useEffect } from 'react';
import type { Session } from '../../../shared/core/accounts/contract.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { asLanguage, languageCodes, languages } from '../../../shared/platform/languages.ts';
import { api, refusal } from '../../platform/api.ts';
import { refreshAll } from '../../platform/queries.ts';
import { reloadOrThrow } from '../../platform/reload.ts';
import { recall, remember } from '../../platform/storage.ts';
import { createStore } from '../../platform/store.ts';
import { loadLanguage, t, useLanguage } from '../../platform/translate.ts';
import { showProblem } from '../../platform/ui/dialog.tsx';
import { UNSAVED_LANGUAGE } from './session.ts';

/** When a language was last pressed. That may be the one which the device already shows. */
const pressedAt = createStore(0);

async function choose(next: Language): Promise<void> {
  remember('language', next);
  remember(UNSAVED_LANGUAGE, next, 'sessionStorage');
  await loadLanguage(next).catch(reloadOrThrow);
  pressedAt.set(Date.now());
}

async function save(language: Language): Promise<void> {
  await api('PUT /api/account/language', { body: { language } });
  await refreshAll();
  if (recall(UNSAVED_LANGUAGE, 'sessionStorage') === language)
    remember(UNSAVED_LANGUAGE, undefined, 'sessionStorage');
}

/** What was just chosen goes to the account. Otherwise the account's language comes to this device. */
export function useAccountLanguage(account: Session['account'] | undefined): void {
  const shown = useLanguage();
  const lastPress = pressedAt.useValue();
  const [accountId, saved] = [account?.id, account?.language];
  useEffect(() => {
    if (!accountId) return;
    const chosen = chosenLanguage();
    // A failure leaves things as they are, and the next visit tries again.
    if (chosen) save(chosen).catch(() => {});
    else if (saved && saved !== shown) {
      remember('language', saved);
      loadLanguage(saved)
        .catch(reloadOrThrow)
        .catch(() => {});
    }
  }, [accountId, saved, shown, lastPress]);
}

/** What was picked in this tab, and is in no account yet. The device's own language may be a relative's. */
export function chosenLanguage(): Language | undefined {
  return asLanguage(recall(UNSAVED_LANGUAGE, 'sessionStorage'));
}

export function LanguageChoice({ className = '' }: { className?: string }): ReactNode {
  const shown = useLanguage();
  return (
    <fieldset aria-label={t('shell.language')} className={`flex flex-wrap gap-x-1 ${className}`}>
      {languageCodes.map((code) => (
        <button
          key={code}
          type="button"
          lang={code}
          aria-pressed={code === shown}
          onClick={() => choose(code).catch(() => showProblem(refusal('offline')))}
          className="min-h-11 min-w-11 rounded-control px-2 font-semibold text-soft decoration-2 decoration-marigold underline-offset-8 hover:bg-wash aria-pressed:text-action aria-pressed:underline"
        >
          {languages[code].name}
        </button>
      ))}
    </fieldset>
  );
}
