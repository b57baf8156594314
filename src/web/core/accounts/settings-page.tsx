import type { ComponentType, ReactNode } from 'react';
import { formatPhone } from '../../../shared/platform/display.ts';
import { download } from '../../platform/api.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Added } from '../../platform/ui/added.tsx';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { Facts, Page, Section } from '../../platform/ui/page.tsx';
import { ContactBlock } from '../association/contact-block.tsx';
import { deleteOwnAccount } from './erasure.tsx';
import { LanguageChoice } from './language-choice.tsx';
import { useAccount } from './session.ts';
import { Setting } from './setting.tsx';
import { UnconfirmedEmail } from './unconfirmed-email.tsx';

declare module '../../platform/feature.ts' {
  interface Slots {
    '/settings': { Rows?: ComponentType; Deletions?: ComponentType; Sections?: ComponentType };
  }
}

export function SettingsPage({ additions }: AdditionsTo<'/settings'>): ReactNode {
  const account = useAccount();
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
        <Added parts={additions.map(({ Rows }) => Rows)} />
        <Setting lead={t('settings.download.lead')}>
          <ActionButton look="secondary" run={() => download('POST /api/account/data')}>
            {t('settings.download.title')}
          </ActionButton>
        </Setting>
        <Added parts={additions.map(({ Deletions }) => Deletions)} />
        <Setting lead={t('erasure.account.lead')}>
          <Button look="danger" onClick={() => deleteOwnAccount(account)}>
            {t('erasure.account.action')}
          </Button>
        </Setting>
      </ul>
      <Added parts={additions.map(({ Sections }) => Sections)} />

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
