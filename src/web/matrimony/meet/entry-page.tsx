import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import type { CandidateInFull, Entry, Meet, Word } from '../../../shared/matrimony/meet/contract.ts';
import { wordWays } from '../../../shared/matrimony/prepared/prepared.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { useEventId } from '../../community/events/parts.tsx';
import { PassCard } from '../../community/gate/pass-card.tsx';
import { showDecision } from '../../core/inbox/decision.tsx';
import { api } from '../../platform/api.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { clearPersistedForm, usePersistedForm } from '../../platform/persisted-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { PhoneLink } from '../../platform/ui/contact-links.tsx';
import { RadioField, TextField } from '../../platform/ui/fields.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { EntryFields, type EntryValues, entryBody, entryValues, WordNote } from './entry-fields.tsx';
import { ArrivalButton } from './entry-rows.tsx';
import { CandidateHead, EntryFacts, isGoingAhead, standingEntry } from './parts.tsx';

type Additions = AdditionsTo<'/admin/manage/meet/entry'>;

interface Props {
  meet: Meet;
  candidate: CandidateInFull;
}

function WordForm({ meet, candidate, onDone }: Props & { onDone(): void }): ReactNode {
  const { profileId, name } = candidate;
  const draft = `meetWord:${meet.id}:${profileId}`;
  const form = usePersistedForm<EntryValues & Word>(draft, {
    ...entryValues(candidate),
    givenBy: '',
    way: 'inPerson',
  });
  function close(): void {
    clearPersistedForm(draft);
    onDone();
  }
  async function save(values: EntryValues & Word): Promise<void> {
    const body = { ...entryBody(values, candidate), profileId };
    await showDecision(
      api('POST /api/admin/meets/{id}/entries', { params: { id: meet.id }, body }),
      t('common.saved'),
    );
    await refresh('meetEntries');
    close();
  }
  const isNew = !standingEntry(candidate);
  return (
    <Form form={form} onSubmit={save}>
      <p>{t('meet.desk.wordLead')}</p>
      <EntryFields meet={meet} candidate={candidate} />
      <TextField form={form} name="givenBy" label={t('prepared.word.agreement.givenBy')} />
      <RadioField
        form={form}
        name="way"
        label={t('prepared.word.way')}
        options={wordWays.map((value) => ({ value, label: t(`prepared.ways.${value}`) }))}
      />
      <div className="actions">
        <SubmitButton>{isNew ? t('meet.register', { name }) : t('common.save')}</SubmitButton>
        {!isNew && (
          <Button look="plain" onClick={close}>
            {t('common.cancel')}
          </Button>
        )}
      </div>
    </Form>
  );
}

function withdraw(name: string, { id }: Entry): void {
  confirm({
    text: t('meet.confirmWithdraw', { name }),
    reversible: true,
    run: () =>
      showDecision(
        api('DELETE /api/admin/meet-entries/{id}', { params: { id } }),
        t('meet.states.withdrawn'),
      ),
  });
}

function Details({ meet, candidate, additions }: Props & Additions): ReactNode {
  const { name, profileId, location, owner, fee, pass, isListed } = candidate;
  const [isEditing, setEditing] = useState(false);
  const [entry, isOpen] = [standingEntry(candidate), isGoingAhead(meet)];
  const of = (paise: number): { amount: string } => ({ amount: formatRupees(paise) });
  return (
    <div className="card stack gap-3">
      <CandidateHead candidate={candidate}>
        <p className="text-soft">
          {[location, entry?.isLate && t('meet.filters.late')].filter(Boolean).join(' · ')}
        </p>
      </CandidateHead>
      <p>
        {owner.name} <PhoneLink phone={owner.phone} />
      </p>
      {!!fee?.owedPaise && (
        <Note tone="wait">{t('meet.desk.owesNote', { ...of(fee.owedPaise), name: owner.name })}</Note>
      )}
      {!!fee?.claimedPaise && <Note>{t('meet.desk.claimed', of(fee.claimedPaise))}</Note>}
      {!!fee?.paidPaise && <p>{t('meet.desk.paid', of(fee.paidPaise))}</p>}
      {!entry && !isListed && <Note>{t('errors.meetNeedsOpenProfile')}</Note>}
      {(isEditing || (!entry && isListed && isOpen)) && (
        <WordForm meet={meet} candidate={candidate} onDone={() => setEditing(false)} />
      )}
      {entry && !isEditing && (
        <>
          <EntryFacts entry={entry} />
          <WordNote entry={entry} />
          <div className="actions">
            {entry.state === 'registered' && isOpen && (
              <ArrivalButton name={name} entry={entry} undoLabel={t('meet.desk.undoArrival')} />
            )}
            <Button look="plain" onClick={() => setEditing(true)}>
              {t('meet.change')}
            </Button>
            <More compact of={name}>
              <Added parts={additions.map(({ Action }) => Action)} meet={meet} candidate={candidate} />
              <ButtonLink to={`/admin/view/profile?id=${profileId}`}>{t('meet.desk.profile')}</ButtonLink>
              {isOpen && (
                <Button look="danger" onClick={() => withdraw(name, entry)}>
                  {t('meet.withdraw')}
                </Button>
              )}
            </More>
          </div>
          {pass && isOpen && (
            <Fold title={t('meet.pass')} className="-mb-3">
              <div className="pb-4">
                <PassCard pass={pass} phone={owner.phone} />
              </div>
            </Fold>
          )}
        </>
      )}
    </div>
  );
}

export function EntryPage({ additions }: Additions): ReactNode {
  const [id, profileId] = [useEventId(), useSearchParams()[0].get('profile') ?? ''];
  const meetQuery = useApi('GET /api/admin/meets/{id}', { params: { id } });
  const query = useApi('GET /api/admin/meets/{id}/candidates/{profileId}', { params: { id, profileId } });
  const list = useLocation().state?.isAtDesk ? 'desk' : 'entries';
  return (
    <Page
      narrow
      title={query.data?.name ?? t('meet.entries.title')}
      back={`/admin/manage/meet/${list}?id=${id}`}
    >
      <Loaded query={query}>
        {(candidate) => (
          <Loaded query={meetQuery}>
            {(meet) => <Details key={profileId} meet={meet} candidate={candidate} additions={additions} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
