import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import {
  type Location,
  Outlet,
  ScrollRestoration,
  useLocation,
  useMatches,
  useNavigation,
} from 'react-router';
import { LanguageChoice, useAccountLanguage } from '../core/accounts/language-choice.tsx';
import { SessionContext, sessionQuery, useSession } from '../core/accounts/session.ts';
import { useAssociationQuery } from '../core/association/association.ts';
import { dismissWhatsAppOffer, WhatsAppOffer } from '../core/inbox/decision.tsx';
import { useLiveUpdates } from '../platform/live.ts';
import { Link } from '../platform/navigation.ts';
import { t } from '../platform/translate.ts';
import { buttonClass } from '../platform/ui/button.tsx';
import { closeDialog, DialogHost } from '../platform/ui/dialog.tsx';
import { Loaded } from '../platform/ui/loaded.tsx';
import { ToastHost } from '../platform/ui/toast.tsx';
import { Dock } from './dock.tsx';
import { Header } from './header.tsx';
import { OfflineNotice } from './offline.tsx';

function Footer({ association }: { association: string }): ReactNode {
  return (
    <footer className="border-line border-t text-soft print:hidden">
      <div className="mx-auto flex max-w-[1240px] flex-wrap items-center justify-between gap-x-6 p-4">
        <nav aria-label={t('shell.footerLinks')} className="flex flex-wrap gap-x-5">
          {(['about', 'help', 'privacy', 'terms'] as const).map((page) => (
            <Link key={page} to={`/${page}`} className="link inline-flex min-h-11 min-w-11 items-center">
              {t(`shell.${page}`)}
            </Link>
          ))}
        </nav>
        {useSession() && <LanguageChoice className="-mx-2" />}
        <p className="flex flex-wrap items-baseline gap-x-4">
          <span>{t('shell.copyright', { year: String(new Date().getFullYear()), association })}</span>
          <small className="text-small">{t('shell.madeWith')}</small>
        </p>
      </div>
    </footer>
  );
}

/** The router calls every freshly loaded page "default", so one would open where another was left. */
function scrollKeyOf({ key, pathname, search }: Location): string {
  return key === 'default' ? pathname + search : key;
}

export function Shell(): ReactNode {
  const signIn = useQuery(sessionQuery);
  const associationQuery = useAssociationQuery();
  const association = associationQuery.data?.association;
  const { pathname } = useLocation();
  const isNavigating = useNavigation().state === 'loading';
  const isBare = useMatches().some(({ handle }) => handle);
  useLiveUpdates(signIn.data?.account.id);
  useAccountLanguage(signIn.data?.account);
  useEffect(() => {
    if (!pathname) return;
    closeDialog();
    dismissWhatsAppOffer();
  }, [pathname]);

  if (isBare) {
    return (
      <SessionContext value={signIn.data ?? null}>
        <Loaded query={associationQuery}>{() => <Outlet />}</Loaded>
      </SessionContext>
    );
  }
  return (
    <>
      <ToastHost />
      <OfflineNotice />
      <Loaded query={associationQuery}>
        {() => (
          <Loaded query={signIn}>
            {(session) => (
              <SessionContext value={session}>
                <div className="flex min-h-dvh flex-col print:min-h-0 print:[&>header]:hidden">
                  <a
                    href="#content"
                    className={buttonClass('primary', 'absolute -top-40 left-2 z-50 focus:top-2')}
                  >
                    {t('shell.skip')}
                  </a>
                  {isNavigating && (
                    <div className="fixed inset-x-0 top-0 h-1 bg-marigold motion-safe:animate-pulse" />
                  )}
                  <Header association={association} />
                  <main
                    id="content"
                    tabIndex={-1}
                    className="mx-auto w-full max-w-[1240px] min-h-[calc(100dvh-3.5rem)] px-4 pt-5 pb-10 sm:pt-8 print:min-h-0"
                  >
                    {!session && <LanguageChoice className="-mt-3 mb-2 justify-center print:hidden" />}
                    <Outlet />
                    <WhatsAppOffer />
                  </main>
                  {association && <Footer association={association.name} />}
                  <Dock />
                </div>
                <DialogHost />
              </SessionContext>
            )}
          </Loaded>
        )}
      </Loaded>
      <ScrollRestoration getKey={scrollKeyOf} />
    </>
  );
}
