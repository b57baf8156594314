import type { ReactNode } from 'react';
import type { Appeal } from '../../../shared/community/appeals/contract.ts';
import { useAssociation } from '../../core/association/association.ts';
import { ContactBlock } from '../../core/association/contact-block.tsx';
import { Navigate } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { CardPage } from '../../platform/ui/page.tsx';
import { ProgressBar } from '../../platform/ui/progress-bar.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { useFundId } from './fund-id.ts';
import { addressOfClaim, lastClaimTo } from './last-claim.ts';
import { describeProgress, ShareAppeal } from './share.tsx';

function Story({ id, appeal }: { id: string; appeal: Appeal }): ReactNode {
  const { words, raisedPaise, targetPaise, donations, donors, isClosed } = appeal;
  const token = lastClaimTo(id);
  return (
    <>
      {words && <p className="whitespace-pre-line">{words}</p>}
      <div className="rounded-control bg-wash p-4">
        <div className="font-semibold">
          {targetPaise ? (
            <ProgressBar label={describeProgress(appeal)} done={raisedPaise} total={targetPaise} />
          ) : (
            describeProgress(appeal)
          )}
        </div>
        {(donations > 0 || !isClosed) && (
          <p className="mt-1 text-soft">{t('appeals.count', { count: donations })}</p>
        )}
      </div>
      {isClosed ? (
        <Note>{t('appeals.closed')}</Note>
      ) : (
        <div className="stack gap-3">
          <ButtonLink to={`/give?fund=${id}`}>{t('appeals.donate')}</ButtonLink>
          <ShareAppeal {...appeal} />
        </div>
      )}
      {token && (
        <ButtonLink look="text" to={addressOfClaim(token)}>
          {t('appeals.yours')}
        </ButtonLink>
      )}
      {donors.length > 0 && (
        <section className="text-center">
          <h2>{t('appeals.thanks')}</h2>
          <ul className="my-2">
            {donors.map((name) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
          <p className="text-small text-soft">{t('appeals.onlyNamed')}</p>
        </section>
      )}
    </>
  );
}

export function AppealPage(): ReactNode {
  const id = useFundId();
  const query = useApi('GET /api/appeals/{id}', { params: { id } });
  if (!useAssociation().hasDonations) return <Navigate to="/" replace />;
  return (
    <CardPage title={query.data?.name ?? t('appeals.title')}>
      <Loaded query={query}>{(appeal) => <Story id={id} appeal={appeal} />}</Loaded>
      <ContactBlock />
    </CardPage>
  );
}
