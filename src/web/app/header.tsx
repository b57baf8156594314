import { Menu, Moon, Sun, X } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { PublicAssociation } from '../../shared/core/association/contract.ts';
import { namesOf } from '../../shared/core/association/names.ts';
import { LanguageChoice } from '../core/accounts/language-choice.tsx';
import { endSession, useSession } from '../core/accounts/session.ts';
import { api } from '../platform/api.ts';
import { headerControl } from '../platform/header-control.ts';
import { Link, NavLink, useNavigate } from '../platform/navigation.ts';
import { writeStorage } from '../platform/storage.ts';
import { language, t, useLanguage } from '../platform/translate.ts';
import { ActionButton } from '../platform/ui/action-button.tsx';
import { Button } from '../platform/ui/button.tsx';
import { Waiting } from '../platform/ui/count.tsx';
import { closeDialog, Dialog, openDialog } from '../platform/ui/dialog.tsx';
import { Rangoli } from '../platform/ui/ornaments.tsx';
import { menuCounts, menuFor } from './menu.ts';

// Only members have such links, so a visitor does not load it.
const MoreLinks = lazy(async () => ({
  default: (await import('./more-links.tsx').catch(() => {}))?.MoreLinks ?? ((): ReactNode => null),
}));

const ENTRY =
  'group flex min-h-12 shrink-0 items-center gap-1.5 rounded-control px-3 font-semibold hover:bg-wash aria-[current]:text-action lg:max-xl:px-2';

function ThemeToggle(): ReactNode {
  const { dataset } = document.documentElement;
  const [isDark, setDark] = useState(dataset.theme === 'dark');
  function toggle(): void {
    dataset.theme = isDark ? 'light' : 'dark';
    writeStorage('theme', dataset.theme);
    setDark(!isDark);
  }
  return (
    <Button look="icon" aria-label={t(isDark ? 'shell.lightTheme' : 'shell.darkTheme')} onClick={toggle}>
      {isDark ? <Sun /> : <Moon />}
    </Button>
  );
}

function Navigation({ isInHeader }: { isInHeader?: boolean }): ReactNode {
  const account = useSession()?.account;
  const navigate = useNavigate();
  const isMember = account?.status === 'member';
  const counts = menuCounts.useValue();
  const links = menuFor(account);
  const secondary = links.filter(({ isSecondary }) => isSecondary);
  const underMore = isInHeader && secondary.length > 1 ? secondary : [];

  async function logOut(): Promise<void> {
    await api('DELETE /api/session');
    endSession();
    await navigate('/login');
  }

  return (
    <nav
      aria-label={t('shell.navigation')}
      className={isInHeader ? 'hidden items-center lg:flex xl:gap-1' : 'flex flex-col gap-1'}
    >
      {isMember && (
        <p className="line-clamp-2 px-3 text-soft max-lg:my-2 lg:max-w-36 lg:text-right lg:text-small lg:leading-snug xl:max-w-64">
          {t('shell.greeting', { name: account.name })}
        </p>
      )}
      {links
        .filter((link) => !underMore.includes(link))
        .map(({ path, label }) => (
          <NavLink key={path} to={path} onClick={closeDialog} className={ENTRY}>
            <span className="decoration-2 decoration-marigold underline-offset-8 group-aria-[current]:underline">
              {label()}
            </span>
            <Waiting n={counts[path]} />
          </NavLink>
        ))}
      {underMore.length > 0 && (
        <Suspense>
          <MoreLinks links={underMore} className={ENTRY} />
        </Suspense>
      )}
      {account && (
        <ActionButton look="plain" className="shrink-0 max-lg:mt-3 lg:ml-1" run={logOut}>
          {t('shell.logOut')}
        </ActionButton>
      )}
    </nav>
  );
}

function SideMenu(): ReactNode {
  useLanguage();
  return (
    <Dialog title={t('shell.menu')} shape="side">
      <Button
        look="icon"
        className="absolute top-3 right-3"
        aria-label={t('common.close')}
        onClick={closeDialog}
      >
        <X />
      </Button>
      <Navigation />
      <LanguageChoice className="border-line border-t pt-3" />
    </Dialog>
  );
}

export function Header({ association }: { association: PublicAssociation | null | undefined }): ReactNode {
  const Control = headerControl.useValue();
  const name = association ? namesOf(association, language)[0] : undefined;
  return (
    <header className="border-line border-b bg-paper">
      <div className="mx-auto flex max-w-[1240px] flex-wrap items-center justify-end gap-1 px-4 py-1 lg:py-2">
        <Link
          to="/"
          className={`flex min-h-11 min-w-11 items-center gap-2.5 ${Control ? 'lg:grow lg:basis-[6.5rem]' : 'grow basis-[6.5rem]'}`}
        >
          {association?.logo ? (
            <img src={association.logo} alt="" className="size-10 shrink-0 rounded-control" />
          ) : (
            <Rangoli className="size-10" />
          )}
          <span
            lang={name?.lang}
            className={`line-clamp-2 font-semibold font-serif text-action leading-tight sm:text-xl lg:max-xl:text-base ${Control ? 'max-lg:sr-only' : ''}`}
          >
            {name?.text ?? t('common.product')}
          </span>
        </Link>
        {Control && (
          <div className="min-w-0 grow basis-[6rem] lg:hidden">
            <Control />
          </div>
        )}
        {association && <Navigation isInHeader />}
        <ThemeToggle />
        {association && (
          <Button look="plain" className="lg:hidden" onClick={() => openDialog(<SideMenu />)}>
            <Menu className="size-5 max-[400px]:hidden" />
            {t('shell.menu')}
          </Button>
        )}
      </div>
      {association?.isDemo && (
        <p className="bg-wait-wash px-2 text-center text-[0.8rem] text-wait">{t('shell.demo')}</p>
      )}
    </header>
  );
}
