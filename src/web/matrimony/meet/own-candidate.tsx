import { type ReactNode, useState } from 'react';
import type { CandidateInFull, Entry, Meet } from '../../../shared/matrimony/meet/contract.ts';
import { Fee } from '../../community/event-fees/fee-state.tsx';
import { PassCard } from '../../community/gate/pass-card.tsx';
import { useAccount } from '../../core/accounts/session.ts';
import { api } from '../../platform/api.ts';
import { usePersistedForm } from '../../platform/persisted-form.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { searchFor } from '../profile-options/acting-profile.ts';
import { EntryFields, type EntryValues, entryBody, entryValues, WordNote } from './entry-fields.tsx';
import { CandidateHead, EntryFacts, isGoingAhead, standingEntry } from './parts.tsx';

interface Props {
  meet: Meet;
  candidate: CandidateInFull;
}

function EntryForm({ meet, candidate, onDone }: Props & { onDone(): void }): ReactNode {
  const { profileId, name } = candidate;
  const form = usePersistedForm(`meetEntry:${meet.id}:${profileId}`, entryValues(candidate));
  async function save(values: EntryValues): Promise<void> {
    const params = { id: meet.id, profileId };
    await api('PUT /api/meets/{id}/entries/{profileId}', { params, body: entryBody(values, candidate) });
    form.markSaved();
    await refresh('ownReply');
    toast(t('common.saved'));
    onDone();
  }
  function cancel(): void {
    form.reset(entryValues(candidate));
    onDone();
  }
  return (
    <Form form={form} onSubmit={save}>
      <EntryFields meet={meet} candidate={candidate}>
        <ButtonLink look="text" to={`/my-profile/print${searchFor(profileId)}`}>
          {t('meet.consent.choosePrinted')}
        </ButtonLink>
      </EntryFields>
      <div className="actions">
        <SubmitButton>
          {standingEntry(candidate) ? t('common.save') : t('meet.register', { name })}
        </SubmitButton>
        <Button look="plain" onClick={cancel}>
          {t('common.cancel')}
        </Button>
      </div>
    </Form>
  );
}

function withdraw({ meet, candidate: { profileId, name } }: Props): void {
  confirm({
    text: t('meet.confirmWithdraw', { name }),
    reversible: true,
    async run() {
      await api('DELETE /api/meets/{id}/entries/{profileId}', { params: { id: meet.id, profileId } });
      await refresh('ownReply');
    },
  });
}

function Standing({ meet, candidate, entry }: Props & { entry: Entry }): ReactNode {
  const { state, serial, isLate, booklet } = entry;
  return (
    <>
      {isGoingAhead(meet) && (
        <>
          {state === 'waiting' && (
            <Note tone="wait">{t('meet.own.waiting', { place: candidate.place ?? 1 })}</Note>
          )}
          {state === 'hidden' && <Note tone="wait">{t('meet.own.hidden')}</Note>}
          {state === 'registered' && !serial && <p className="text-soft">{t('meet.own.numberLater')}</p>}
          {state === 'registered' && isLate && booklet && <p className="text-soft">{t('meet.own.late')}</p>}
        </>
      )}
      <EntryFacts entry={entry} />
      <WordNote entry={entry} />
    </>
  );
}

export function OwnCandidate({ meet, candidate }: Props): ReactNode {
  const { name, owner, isListed, fee, pass } = candidate;
  const [isEditing, setEditing] = useState(false);
  const isOwner = useAccount().id === owner.id;
  const [entry, isOpen] = [standingEntry(candidate), isGoingAhead(meet)];
  const edit = (): void => setEditing(true);

  function actions(): ReactNode {
    if (!isOwner) return <p className="text-soft">{t('errors.ownerDecides', { name: owner.name })}</p>;
    if (!entry && !isListed) return isOpen && <Note>{t('errors.meetNeedsOpenProfile')}</Note>;
    if (!entry)
      return (
        isOpen && (
          <Button className="sm:self-start" onClick={edit}>
            {t('meet.register', { name })}
          </Button>
        )
      );
    return (
      <div className="actions">
        <Button look="secondary" onClick={edit}>
          {t('meet.change')}
        </Button>
        {isOpen && (
          <More of={name}>
            <Button look="danger" onClick={() => withdraw({ meet, candidate })}>
              {t('meet.withdraw')}
            </Button>
          </More>
        )}
      </div>
    );
  }

  return (
    <section aria-label={name} className="stack gap-2">
      <div className="card stack gap-3">
        <CandidateHead candidate={candidate}>
          <h2>{name}</h2>
          {!candidate.entry && !isEditing && <Badge>{t('meet.own.notRegistered')}</Badge>}
        </CandidateHead>
        {isEditing ? (
          <EntryForm meet={meet} candidate={candidate} onDone={() => setEditing(false)} />
        ) : (
          <>
            {entry && <Standing meet={meet} candidate={candidate} entry={entry} />}
            {actions()}
            {pass && isOpen && (
              <Fold title={t('meet.pass')} className="-mb-3">
                <div className="pb-4">
                  <PassCard pass={pass} />
                </div>
              </Fold>
            )}
          </>
        )}
      </div>
      {fee && isOwner && !isEditing && <Fee {...fee} />}
    </section>
  );
}
