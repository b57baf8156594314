import type { ComponentType } from 'react';
import { createBrowserRouter, createPath, type RouteObject, redirect } from 'react-router';
import { LogInPage } from '../features/accounts/log-in-page.tsx';
import { LookingFor, OpenProfileOnly } from '../features/families/looking-for.tsx';
import { NamedProfileOnly } from '../features/families/named-profile.tsx';
import { Spinner } from '../ui/loaded.tsx';
import { CrashPage, NotFoundPage } from './error-pages.tsx';
import {
  AdminsOnly,
  AgreedOnly,
  GuestsOnly,
  MembersOnly,
  SetUpOnly,
  SubscribersOnly,
  TreasurersToo,
} from './guards.tsx';
import { followingLanguage, lazyScreen } from './lazy-screen.ts';
import { Shell } from './shell.tsx';

function screen<Name extends string>(
  path: string,
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
): RouteObject {
  const destination = (): string => createPath(router.state.navigation.location ?? router.state.location);
  return { path, lazy: lazyScreen(load, name, destination) };
}

const forEveryone = [
  screen('/join', 'JoinPage', () => import('../features/roll/join-page.tsx')),
  screen('/about', 'AboutPage', () => import('../features/association/about-page.tsx')),
  screen('/help', 'HelpPage', () => import('../features/association/help-page.tsx')),
  screen('/privacy', 'PrivacyPage', () => import('../features/terms/terms-pages.tsx')),
  screen('/terms', 'TermsPage', () => import('../features/terms/terms-pages.tsx')),
  screen(
    '/reset-password',
    'ResetPasswordPage',
    () => import('../features/accounts/reset-password-page.tsx'),
  ),
  screen('/confirm-email', 'ConfirmEmailPage', () => import('../features/accounts/confirm-email-page.tsx')),
  screen('/approve-user/*', 'ApproveUserPage', () => import('../features/membership/approve-user-page.tsx')),
  screen(
    '/approve-matrimony/*',
    'ApproveMatrimonyPage',
    () => import('../features/profiles/review-pages.tsx'),
  ),
  { path: '*', Component: followingLanguage(NotFoundPage) },
];

const forGuests = [
  { path: '/login', Component: followingLanguage(LogInPage) },
  screen('/register', 'RegisterPage', () => import('../features/membership/register-page.tsx')),
  screen(
    '/forgot-password',
    'ForgotPasswordPage',
    () => import('../features/accounts/forgot-password-page.tsx'),
  ),
];

/** Someone who declines a new privacy notice can still take their data and leave. */
const beforeAgreement = [
  screen('/settings/security', 'SecurityPage', () => import('../features/accounts/security-page.tsx')),
  screen('/settings', 'SettingsPage', () => import('../features/settings/settings-page.tsx')),
  screen(
    '/settings/password',
    'ChangePasswordPage',
    () => import('../features/accounts/change-password-page.tsx'),
  ),
];

const forMembers = [
  screen('/take-over', 'TakeOverPage', () => import('../features/families/handover.tsx')),
  screen('/settings/blocked', 'BlockedPage', () => import('../features/safety/blocked-page.tsx')),
  screen('/', 'HomePage', () => import('../features/home/home-page.tsx')),
];

const forOneProfile = [
  screen('/my-profile/print', 'PrintConsentPage', () => import('../features/print/consent-page.tsx')),
  screen('/my-profile/preview', 'PreviewPage', () => import('../features/profiles/own-profile-page.tsx')),
  screen('/my-profile/options', 'ProfileOptionsPage', () => import('../features/families/options-page.tsx')),
  screen('/my-profile', 'OwnProfilePage', () => import('../features/profiles/own-profile-page.tsx')),
  screen('/register-profile/:step?', 'ProfileFormPage', () => import('../features/profiles/form-page.tsx')),
];

const whileLooking = [
  screen('/matrimony/interests', 'InterestsPage', () => import('../features/interests/interests-page.tsx')),
  screen(
    '/matrimony/preferences',
    'PreferencesPage',
    () => import('../features/matching/preferences-page.tsx'),
  ),
  screen('/matrimony/contact-views', 'ContactViewsPage', () => import('../features/browsing/list-pages.tsx')),
  screen('/matrimony', 'BrowsePage', () => import('../features/browsing/list-pages.tsx')),
  screen('/matrimony/view/shortlist', 'ShortlistPage', () => import('../features/browsing/list-pages.tsx')),
  screen(
    '/matrimony/view/profile',
    'ViewProfilePage',
    () => import('../features/browsing/view-profile-page.tsx'),
  ),
];

const forSubscribers = [
  { Component: followingLanguage(OpenProfileOnly), children: whileLooking },
  screen(
    '/matrimony/manage/profile',
    'ManageProfilePage',
    () => import('../features/profiles/manage-pages.tsx'),
  ),
];

const forTreasurers = [
  screen('/admin/manage/payments', 'PaymentsPage', () => import('../features/payments/payments-page.tsx')),
  screen(
    '/admin/manage/statement',
    'StatementPage',
    () => import('../features/statements/statement-page.tsx'),
  ),
  screen(
    '/admin/manage/record-payment',
    'RecordPaymentPage',
    () => import('../features/payments/record-page.tsx'),
  ),
  screen('/admin/view/totals', 'TotalsPage', () => import('../features/payments/totals-page.tsx')),
];

const forAdmins = [
  { path: '/admin', loader: () => redirect('/admin/overview'), Component: Spinner },
  screen('/admin/overview', 'OverviewPage', () => import('../features/overview/overview-page.tsx')),
  screen('/admin/manage/user', 'UsersPage', () => import('../features/membership/users-page.tsx')),
  screen('/admin/manage/admin', 'AdminsPage', () => import('../features/admins/admins-page.tsx')),
  screen('/admin/manage/roll', 'RollPage', () => import('../features/roll/roll-page.tsx')),
  screen('/admin/manage/booklet', 'BookletPage', () => import('../features/print/booklet-page.tsx')),
  screen('/admin/manage/matrimony', 'ProfilesPage', () => import('../features/profiles/profiles-page.tsx')),
  screen('/admin/view/profile', 'AdminProfilePage', () => import('../features/profiles/review-pages.tsx')),
  screen(
    '/admin/manage/profile',
    'AdminEditProfilePage',
    () => import('../features/profiles/manage-pages.tsx'),
  ),
  screen('/admin/manage/reports', 'ReportsPage', () => import('../features/safety/reports-page.tsx')),
  screen('/admin/manage/info', 'InfoPage', () => import('../features/association/info-page.tsx')),
  screen('/admin/manage/terms', 'EditTermsPage', () => import('../features/terms/edit-terms-page.tsx')),
  screen('/admin/manage/mail', 'MailPage', () => import('../features/mail/mail-page.tsx')),
  screen('/admin/view/logs', 'LogsPage', () => import('../features/logs/logs-page.tsx')),
];

const afterAgreement = [
  ...forMembers,
  {
    Component: followingLanguage(NamedProfileOnly),
    children: [
      ...forOneProfile,
      {
        Component: SubscribersOnly,
        children: [{ Component: followingLanguage(LookingFor), children: forSubscribers }],
      },
    ],
  },
  { Component: AdminsOnly, children: forAdmins },
  { Component: TreasurersToo, children: forTreasurers },
];

export const router: ReturnType<typeof createBrowserRouter> = createBrowserRouter([
  {
    Component: Shell,
    ErrorBoundary: CrashPage,
    HydrateFallback: Spinner,
    children: [
      screen('/setup', 'SetupPage', () => import('../features/setup/setup-page.tsx')),
      {
        Component: followingLanguage(SetUpOnly),
        children: [
          ...forEveryone,
          { Component: GuestsOnly, children: forGuests },
          {
            Component: followingLanguage(MembersOnly),
            children: [
              ...beforeAgreement,
              { Component: followingLanguage(AgreedOnly), children: afterAgreement },
            ],
          },
        ],
      },
    ],
  },
]);
