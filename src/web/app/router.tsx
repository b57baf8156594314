import type { ComponentType } from 'react';
import { createBrowserRouter, createPath, type RouteObject, redirect } from 'react-router';
import { LogInPage } from '../core/accounts/log-in-page.tsx';
import { LookingFor, OpenProfileOnly } from '../matrimony/profile-options/looking-for.tsx';
import { NamedProfileOnly } from '../matrimony/profile-options/named-profile.tsx';
import { Spinner } from '../platform/ui/loaded.tsx';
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
  screen('/join', 'JoinPage', () => import('../core/roll/join-page.tsx')),
  screen('/about', 'AboutPage', () => import('../core/association/about-page.tsx')),
  screen('/help', 'HelpPage', () => import('../core/association/help-page.tsx')),
  screen('/privacy', 'PrivacyPage', () => import('../core/terms/terms-pages.tsx')),
  screen('/terms', 'TermsPage', () => import('../core/terms/terms-pages.tsx')),
  screen('/reset-password', 'ResetPasswordPage', () => import('../core/accounts/reset-password-page.tsx')),
  screen('/confirm-email', 'ConfirmEmailPage', () => import('../core/accounts/confirm-email-page.tsx')),
  screen('/approve-user/*', 'ApproveUserPage', () => import('../core/membership/approve-user-page.tsx')),
  screen(
    '/approve-matrimony/*',
    'ApproveMatrimonyPage',
    () => import('../matrimony/profiles/review-pages.tsx'),
  ),
  { path: '*', Component: followingLanguage(NotFoundPage) },
];

const forGuests = [
  { path: '/login', Component: followingLanguage(LogInPage) },
  screen('/register', 'RegisterPage', () => import('../core/membership/register-page.tsx')),
  screen('/forgot-password', 'ForgotPasswordPage', () => import('../core/accounts/forgot-password-page.tsx')),
];

/** Someone who declines a new privacy notice can still take their data and leave. */
const beforeAgreement = [
  screen('/settings/security', 'SecurityPage', () => import('../core/accounts/security-page.tsx')),
  screen('/settings', 'SettingsPage', () => import('../core/accounts/settings-page.tsx')),
  screen(
    '/settings/password',
    'ChangePasswordPage',
    () => import('../core/accounts/change-password-page.tsx'),
  ),
];

const forMembers = [
  screen('/take-over', 'TakeOverPage', () => import('../matrimony/profile-options/handover.tsx')),
  screen('/settings/blocked', 'BlockedPage', () => import('../matrimony/safety/blocked-page.tsx')),
  screen('/', 'HomePage', () => import('../core/home/home-page.tsx')),
];

const forOneProfile = [
  screen('/my-profile/print', 'PrintConsentPage', () => import('../matrimony/booklet/consent-page.tsx')),
  screen('/my-profile/preview', 'PreviewPage', () => import('../matrimony/profiles/own-profile-page.tsx')),
  screen(
    '/my-profile/options',
    'ProfileOptionsPage',
    () => import('../matrimony/profile-options/options-page.tsx'),
  ),
  screen('/my-profile', 'OwnProfilePage', () => import('../matrimony/profiles/own-profile-page.tsx')),
  screen('/register-profile/:step?', 'ProfileFormPage', () => import('../matrimony/profiles/form-page.tsx')),
];

const whileLooking = [
  screen('/matrimony/interests', 'InterestsPage', () => import('../matrimony/interests/interests-page.tsx')),
  screen(
    '/matrimony/preferences',
    'PreferencesPage',
    () => import('../matrimony/matching/preferences-page.tsx'),
  ),
  screen(
    '/matrimony/contact-views',
    'ContactViewsPage',
    () => import('../matrimony/browsing/list-pages.tsx'),
  ),
  screen('/matrimony', 'BrowsePage', () => import('../matrimony/browsing/list-pages.tsx')),
  screen('/matrimony/view/shortlist', 'ShortlistPage', () => import('../matrimony/browsing/list-pages.tsx')),
  screen(
    '/matrimony/view/profile',
    'ViewProfilePage',
    () => import('../matrimony/browsing/view-profile-page.tsx'),
  ),
];

const forSubscribers = [
  { Component: followingLanguage(OpenProfileOnly), children: whileLooking },
  screen(
    '/matrimony/manage/profile',
    'ManageProfilePage',
    () => import('../matrimony/profiles/manage-pages.tsx'),
  ),
];

const forTreasurers = [
  screen('/admin/manage/payments', 'PaymentsPage', () => import('../core/payments/payments-page.tsx')),
  screen('/admin/manage/statement', 'StatementPage', () => import('../core/statements/statement-page.tsx')),
  screen(
    '/admin/manage/record-payment',
    'RecordPaymentPage',
    () => import('../core/payments/record-page.tsx'),
  ),
  screen('/admin/view/totals', 'TotalsPage', () => import('../core/payments/totals-page.tsx')),
];

const forAdmins = [
  { path: '/admin', loader: () => redirect('/admin/overview'), Component: Spinner },
  screen('/admin/overview', 'OverviewPage', () => import('../upkeep/overview/overview-page.tsx')),
  screen('/admin/manage/user', 'UsersPage', () => import('../core/membership/users-page.tsx')),
  screen('/admin/manage/admin', 'AdminsPage', () => import('../core/committee/admins-page.tsx')),
  screen('/admin/manage/roll', 'RollPage', () => import('../core/roll/roll-page.tsx')),
  screen('/admin/manage/booklet', 'BookletPage', () => import('../matrimony/booklet/booklet-page.tsx')),
  screen('/admin/manage/matrimony', 'ProfilesPage', () => import('../matrimony/profiles/profiles-page.tsx')),
  screen('/admin/view/profile', 'AdminProfilePage', () => import('../matrimony/profiles/review-pages.tsx')),
  screen(
    '/admin/manage/profile',
    'AdminEditProfilePage',
    () => import('../matrimony/profiles/manage-pages.tsx'),
  ),
  screen('/admin/manage/reports', 'ReportsPage', () => import('../matrimony/safety/reports-page.tsx')),
  screen('/admin/manage/info', 'InfoPage', () => import('../core/association/info-page.tsx')),
  screen('/admin/manage/terms', 'EditTermsPage', () => import('../core/terms/edit-terms-page.tsx')),
  screen('/admin/manage/mail', 'MailPage', () => import('../core/mail/mail-page.tsx')),
  screen('/admin/view/logs', 'LogsPage', () => import('../core/logs/logs-page.tsx')),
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
      screen('/setup', 'SetupPage', () => import('../core/setup/setup-page.tsx')),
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
