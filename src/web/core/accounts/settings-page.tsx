import type { ReactNode } from 'react';
import { formatPhone } from '../../../shared/platform/display.ts';
import { ReportByNumberButton } from '../../matrimony/safety/report-dialog.tsx';
import { download } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { Facts, Page, Section } from '../../platform/ui/page.tsx';
import { useErasure } from '../../upkeep/erasure/use-erasure.tsx';
import { ContactBlock } from '../association/contact-block.tsx';
import { OwnPayments } from '../payments/own-payments.tsx';
import { LanguageChoice } from './language-choice.tsx';
import { useAccount, useSession } from './session.ts';
import { UnconfirmedEmail } from './unconfirmed-email.tsx';

function Setting({ lead, children }: { lead: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 p-4 sm:px-6">
      <p className="grow basis-60">{lead}</p>
      {children}
    </li>
  );
}

export function SettingsPage(): ReactNode {
  const account = useAccount();
  const profiles = useSession()?.profiles.filter(({ stage }) => stage !== 'deleted') ?? [];
  const erasure = useErasure();
  return (
    <Page narrow title={t('settings.title')}>
      <ul className="divide-y divide-line rounded-card border border-line bg-paper">
        <Setting lead={t('shell.language')}>
          <LanguageChoice className="-mx-2" />
        </Setting>
        <Setting lead={t('settings.passwordLead')}>
          <ButtonLink look="secondary" to="/settings/password">
            {t('accounts.change.title')}
          </ButtonLink>
        </Setting>
        <Setting lead={t('security.lead')}>
          <ButtonLink look="secondary" to="/settings/security">
            {t('security.title')}
          </ButtonLink>
        </Setting>
        {profiles.length > 0 && (
          <Setting lead={t('safety.block.lead')}>
            <ButtonLink look="secondary" to="/settings/blocked">
              {t('safety.block.title')}
            </ButtonLink>
          </Setting>
        )}
        <Setting lead={t('safety.report.byNumberLead')}>
          <ReportByNumberButton />
        </Setting>
        <Setting lead={t('settings.download.lead')}>
          <ActionButton look="secondary" run={() => download('POST /api/account/data')}>
            {t('settings.download.title')}
          </ActionButton>
        </Setting>
        {profiles.map(({ id, name, stage }) => (
          <Setting
            key={id}
            lead={name ? t('erasure.profile.lead', { name }) : t('erasure.profile.unfinished')}
          >
            <Button
              look="danger"
              onClick={() => erasure.deleteOwnProfile({ id, name: name ?? account.name, stage })}
            >
              {t('erasure.profile.action')}
            </Button>
          </Setting>
        ))}
        <Setting lead={t('erasure.account.lead')}>
          <Button look="danger" onClick={() => erasure.deleteOwnAccount(account)}>
            {t('erasure.account.action')}
          </Button>
        </Setting>
      </ul>
      <OwnPayments />
      <Section title={t('settings.account')}>
        <Facts
          facts={[
            [t('labels.account.name'), account.name],
            [t('labels.account.username'), account.username],
            [t('labels.account.email'), account.email ?? t('common.none')],
            [t('labels.account.phone'), formatPhone(account.phone) || t('common.none')],
          ]}
        />
        <UnconfirmedEmail />
        <p>{t('settings.contactSupport')}</p>
        <ContactBlock />
      </Section>
    </Page>
  );
}
