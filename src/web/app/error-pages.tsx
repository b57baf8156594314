import type { ReactNode } from 'react';
import { t } from '../platform/translate.ts';
import { Button, ButtonLink, buttonClass } from '../platform/ui/button.tsx';
import { CardPage } from '../platform/ui/page.tsx';

export function NotFoundPage(): ReactNode {
  return (
    <CardPage title={t('shell.notFound.title')} lead={t('shell.notFound.text')}>
      <ButtonLink to="/">{t('shell.notFound.home')}</ButtonLink>
    </CardPage>
  );
}

export function CrashPage(): ReactNode {
  return (
    <main className="p-4">
      <CardPage title={t('shell.crash.title')} lead={t('shell.crash.text')}>
        <Button onClick={() => window.location.reload()}>{t('shell.crash.reload')}</Button>
        <a href="/" className={buttonClass('text')}>
          {t('shell.notFound.home')}
        </a>
      </CardPage>
    </main>
  );
}
