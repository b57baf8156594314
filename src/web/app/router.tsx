import { createBrowserRouter, createPath, type RouteObject } from 'react-router';
import { type Audience, screens } from '../platform/feature.ts';
import { Spinner } from '../platform/ui/loaded.tsx';
import { CrashPage, NotFoundPage } from './error-pages.tsx';
import { AgreedOnly, GuestsOnly, MembersOnly, PermittedOnly, SetUpOnly } from './guards.tsx';
import { loadScreen, rerenderOnLanguageChange } from './load-screen.tsx';
import { Shell } from './shell.tsx';

const withoutPermission = ['setup', 'everyone', 'guest', 'beforeAgreement', 'member'];

/** Puts each declared screen behind the guards of its audience. */
export function createRouter(): ReturnType<typeof createBrowserRouter> {
  const destination = (): string => createPath(router.state.navigation.location ?? router.state.location);
  const routesFor = (audience: Audience): RouteObject[] =>
    screens
      .filter((screen) => screen.audience === audience)
      .map((screen) => ({ path: screen.path, lazy: () => loadScreen(screen, destination) }));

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
  const router = createBrowserRouter([
    {
      Component: Shell,
      ErrorBoundary: CrashPage,
      HydrateFallback: Spinner,
      children: [
        ...routesFor('setup'),
        { Component: rerenderOnLanguageChange(SetUpOnly), children: afterSetup },
      ],
    },
  ]);
  return router;
}
