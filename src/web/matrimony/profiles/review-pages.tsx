import { type ComponentType, type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { ApprovalGate, DeadLinkPage } from '../../core/accounts/approval-gate.tsx';
import { showDecision } from '../../core/inbox/decision.tsx';
import { api, errorCodeOf, type Output, onRefusal } from '../../platform/api.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Added } from '../../platform/ui/added.tsx';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { EmailLink, PhoneLink } from '../../platform/ui/contact-links.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Pinned } from '../../platform/ui/pinned.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { BiodataButtons } from '../biodata/biodata-buttons.tsx';
import { HandoverButton } from '../profile-options/handover.tsx';
import { ChecksForm, EarlierValues } from './checks-form.tsx';
import { SuggestLink } from './profile-row.tsx';
import { WholeProfile } from './profile-sheet.tsx';
import { hasDetails, ReviewActions, ReviewStatus } from './review-actions.tsx';

type ProfileUnderReview = Output<'GET /api/admin/profiles/{id}'>;

declare module '../../platform/feature.ts' {
  interface Slots {
    '/admin/view/profile': { AboveProfile?: ComponentType<{ row: ProfileUnderReview }> };
  }
}

type Additions = AdditionsTo<'/admin/view/profile'>;

function Review({
  row,
  isLink,
  additions,
}: { row: ProfileUnderReview; isLink: boolean } & Additions): ReactNode {
  const [wasDecidedBefore] = useState(row.status !== 'submitted');
  const [wasApprovedBefore, setApprovedBefore] = useState(false);
  const { name, phone, email } = row.account;
  const isApproved = row.status === 'approved';
  const usual = row.actions.find((action) => action !== 'approve' && action !== 'delete');
  const rare = row.actions.filter((action) => action !== 'approve' && action !== usual);

  // Already approved, by a second press or by another admin, counts as success.
  async function approve(): Promise<void> {
    const request = api('POST /api/admin/profiles/{id}/approve', { params: { id: row.id } });
    await showDecision(request, t('profiles.admin.done.approve')).catch(
      onRefusal('alreadyApproved', () => setApprovedBefore(true)),
    );
  }

  return (
    <>
      {isApproved && ((isLink && !wasDecidedBefore) || wasApprovedBefore) && (
        <Note tone="good">{t(wasApprovedBefore ? 'errors.actionTaken' : 'profiles.admin.done.approve')}</Note>
      )}
      {isLink && wasDecidedBefore && row.status !== 'submitted' && <Note>{t('errors.linkExpired')}</Note>}
      <div className="-mt-2 flex flex-wrap items-center gap-x-6 border-line border-b pb-3">
        <p className="font-semibold">{t('profiles.admin.managedBy', { name })}</p>
        <PhoneLink phone={phone} />
        {email && <EmailLink email={email} />}
        <div className="md:ml-auto">
          <ReviewStatus {...row} />
        </div>
      </div>
      <Added parts={additions.map(({ AboveProfile }) => AboveProfile)} row={row} />
      <EarlierValues values={row.earlier} />
      {hasDetails(row) && <WholeProfile id={row.id} />}
      {hasDetails(row) && <ChecksForm row={row} />}
      <Pinned always>
        {row.actions.includes('approve') && (
          <ActionButton run={approve} failure="approveUserFailed">
            {t('profiles.admin.actions.approve')}
          </ActionButton>
        )}
        <ReviewActions row={{ ...row, actions: row.actions.filter((action) => action === usual) }} />
        {(hasDetails(row) || rare.length > 0) && (
          <More of={row.name ?? name} compact={row.actions.includes('approve')}>
            {hasDetails(row) && (
              <>
                <ButtonLink look="plain" to={`/admin/manage/profile?id=${row.id}`}>
                  {t('profiles.admin.edit')}
                </ButtonLink>
                <BiodataButtons id={row.id} />
              </>
            )}
            <SuggestLink row={row} />
            {isApproved && <HandoverButton id={row.id} name={row.name ?? name} />}
            <ReviewActions row={{ ...row, actions: rare }} />
          </More>
        )}
      </Pinned>
    </>
  );
}

function ReviewPage({ id, isLink, additions }: { id: string; isLink: boolean } & Additions): ReactNode {
  const query = useApi('GET /api/admin/profiles/{id}', { params: { id } });
  const title = t(isLink ? 'profiles.admin.approvalTitle' : 'profiles.sheet.title');
  if (isLink && errorCodeOf(query.error) === 'notFound') return <DeadLinkPage title={title} />;
  return (
    <Page
      medium
      title={title}
      heading={(!isLink && query.data?.name) || title}
      back="/admin/manage/matrimony"
      backLabel={t('profiles.admin.all')}
    >
      <Loaded query={query}>
        {(row) => <Review key={id} row={row} isLink={isLink} additions={additions} />}
      </Loaded>
    </Page>
  );
}

export function ApproveMatrimonyPage(): ReactNode {
  return (
    <ApprovalGate permission="profiles.manage" title={t('profiles.admin.approvalTitle')}>
      {(id) => <ReviewPage id={id} isLink additions={[]} />}
    </ApprovalGate>
  );
}

export function AdminProfilePage({ additions }: Additions): ReactNode {
  return <ReviewPage id={useSearchParams()[0].get('id') ?? ''} isLink={false} additions={additions} />;
}
