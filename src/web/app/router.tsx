import { createBrowserRouter, createPath, type RouteObject } from 'react-router';
import { accounts } from '../core/accounts/feature.ts';
import { membership } from '../core/membership/feature.ts';
import { type Audience, registerFeatures, screens } from '../platform/feature.ts';
import { Spinner } from '../platform/ui/loaded.tsx';
import { CrashPage, NotFoundPage } from './error-pages.tsx';
import { AgreedOnly, GuestsOnly, MembersOnly, PermittedOnly, SetUpOnly } from './guards.tsx';
import { loadOrReload, loadScreen, rerenderOnLanguageChange } from './load-screen.tsx';
import { Shell } from './shell.tsx';

const withoutPermission = ['setup', 'everyone', 'guest', 'beforeAgreement', 'member'];
const AfterSetup = rerenderOnLanguageChange(SetUpOnly);

/** They are registered once their messages are there too, since the menu can be drawn at any moment. */
export async function loadFeatures(): Promise<void> {
  registerFeatures((await import('./all-features.ts')).allFeatures);
}

/** Puts each declared screen behind the guards of its audience. */
function guardedRoutes(routesFor: (audience: Audience) => RouteObject[]): RouteObject[] {
  const forCommittee = [...new Set(screens.map(({ audience }) => audience))]
    .filter((audience) => !withoutPermission.includes(audience))
    .map((permission) => ({
      element: <PermittedOnly permission={permission} />,
      children: routesFor(permission),
    }));
  const forMembers = [
    ...routesFor('beforeAgreement'),
    { Component: rerenderOnLanguageChange(AgreedOnly), children: [...routesFor('member'), ...forCommittee] },
  ];
  const afterSetup = [
    ...routesFor('everyone'),
    { path: '*', Component: rerenderOnLanguageChange(NotFoundPage) },
    { Component: GuestsOnly, children: routesFor('guest') },
    { Component: rerenderOnLanguageChange(MembersOnly), children: forMembers },
  ];
  return [...routesFor('setup'), { Component: AfterSetup, children: afterSetup }];
}

/** It knows only log-in at first, and learns the other screens when one of them is asked for. */
export function createRouter(): ReturnType<typeof createBrowserRouter> {
  // These two have the entries of a guest's menu.
  registerFeatures([accounts, membership]);
  const destination = (): string => createPath(router.state.navigation.location ?? router.state.location);
  const routesWhere = (isWanted: (screen: (typeof screens)[number]) => boolean): RouteObject[] =>
    screens.filter(isWanted).map((screen) => ({
      path: screen.path,
      handle: screen.isBare,
      lazy: () => loadScreen(screen, destination),
    }));
  const logIn = { Component: GuestsOnly, children: routesWhere(({ path }) => path === '/login') };
  let knowsAll = false;

  const router = createBrowserRouter(
    [
      {
        id: 'shell',
        Component: Shell,
        ErrorBoundary: CrashPage,
        HydrateFallback: Spinner,
        children: [{ Component: AfterSetup, children: [logIn] }],
      },
    ],
    {
      async patchRoutesOnNavigation({ patch, signal }) {
        if (!knowsAll) await loadOrReload(loadFeatures(), destination);
        // The router ignores the patch of a navigation that another has replaced.
        if (knowsAll || signal.aborted) return;
        knowsAll = true;
        patch(
          'shell',
          guardedRoutes((wanted) =>
            routesWhere(({ path, audience }) => audience === wanted && path !== '/login'),
          ),
        );
      },
    },
  );
  return router;
}
