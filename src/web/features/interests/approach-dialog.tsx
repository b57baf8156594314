import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Profile } from '../../../shared/contract/profiles.ts';
import { api } from '../../platform/api.ts';
import { useKeptForm } from '../../platform/kept-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { SubmitOrCancel } from '../../ui/confirm.tsx';
import { closeDialog, Dialog } from '../../ui/dialog.tsx';
import { CheckboxField, TextArea } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { toast } from '../../ui/toast.tsx';
import { useActingProfile } from '../accounts/session.ts';
import { useProfilePath } from '../profiles/profile-parts.tsx';
import { useInterestCounts } from './interests-link.tsx';

interface ApproachProps {
  person: { id: string; name: string };
  /** The interest to accept. Without one, a new one is sent. */
  acceptingId?: string;
}

function Sharing({ own, isAccepting }: { own: Profile; isAccepting: boolean }): ReactNode {
  const holdsContacts = own.contactAudience === 'accepted';
  return (
    <div className="flex flex-col gap-1 rounded-control bg-wash p-3">
      <h3>{t('interests.shares.title')}</h3>
      {own.photoAudience === 'accepted' && <p>{t('interests.shares.photosNow')}</p>}
      {holdsContacts ? (
        <>
          <p>{t(isAccepting ? 'interests.shares.contactsNow' : 'interests.shares.contactsIfAccepted')}</p>
          <p>{t('interests.shares.addresses')}</p>
          <CheckboxField name="keepAddressesBack" label={t('interests.shares.keep')} />
        </>
      ) : (
        <p>{t('interests.shares.alreadyOpen')}</p>
      )}
    </div>
  );
}

/** Sending and accepting both say first what will be shared. */
export function ApproachDialog({ person, acceptingId }: ApproachProps): ReactNode {
  const { profile, as } = useActingProfile();
  const own = useApi('GET /api/profiles/{id}', { params: { id: profile?.id ?? '' } });
  const [navigate, { pathname }, profilePath] = [useNavigate(), useLocation(), useProfilePath(person.id)];
  const left = useInterestCounts(as)?.leftThisWeek;
  const form = useKeptForm(`interest:${profile?.id}:${person.id}`, { note: '', keepAddressesBack: false });

  async function submit(body: { note: string; keepAddressesBack: boolean }): Promise<void> {
    const query = { as };
    const sent = acceptingId
      ? await api('POST /api/interests/{id}/accept', { params: { id: acceptingId }, query, body })
      : await api('POST /api/interests', { query, body: { ...body, profileId: person.id } });
    form.markSaved();
    closeDialog();
    toast(t(sent?.status === 'pending' ? 'interests.done.send' : 'interests.done.accept'));
    // An accepted interest leaves the list, and the profile has the buttons to call.
    if (acceptingId && pathname !== '/matrimony/view/profile') await navigate(profilePath);
    await refresh('/api/');
  }

  return (
    <Dialog title={t(acceptingId ? 'interests.acceptFrom' : 'interests.sendTo', { name: person.name })}>
      <Loaded query={own}>
        {(shown) => (
          <Form form={form} onSubmit={submit}>
            <p className="-my-2 text-soft">{t('interests.onBehalf', { name: shown.name })}</p>
            {!acceptingId && (
              <TextArea
                name="note"
                label={t('common.optional', { label: t('interests.note') })}
                hint={t('interests.noteHint')}
              />
            )}
            <Sharing own={shown} isAccepting={!!acceptingId} />
            {!acceptingId && left !== undefined && (
              <p className="text-soft">{t('interests.left', { count: left })}</p>
            )}
            <SubmitOrCancel>{t(acceptingId ? 'interests.actions.accept' : 'interests.send')}</SubmitOrCancel>
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
