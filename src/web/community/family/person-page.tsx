import type { ReactNode } from 'react';
import type { Member } from '../../../shared/community/family/contract.ts';
import { PersonDetails } from '../../core/people/details.tsx';
import { ageText, dotted, nameOf, relationWord } from '../../core/people/words.ts';
import { api } from '../../platform/api.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { useRecordId } from '../../platform/record-id.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Added } from '../../platform/ui/added.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Pinned } from '../../platform/ui/pinned.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { askErasure, invite, showDone, withdraw } from './person-actions.tsx';
import { PersonDialog } from './person-dialog.tsx';

function Notes({ person, requests, lacksConsent, mayEdit, isMe }: Member): ReactNode {
  const navigate = useNavigate();
  async function consent(): Promise<void> {
    await api('POST /api/family/people/{id}/consent', { params: { id: person.id } });
    await showDone(t('common.saved'));
  }
  return (
    <>
      {requests.map(({ kind, mayWithdraw }) => (
        <Note key={kind} tone="wait">
          <p>{t(`family.waits.${kind}`)}</p>
          {mayWithdraw && (
            <Button look="text" onClick={() => withdraw(person, kind, () => navigate('/family'))}>
              {t('family.withdraw.action')}
            </Button>
          )}
        </Note>
      ))}
      {lacksConsent && mayEdit && !isMe && (
        <Note>
          <p>{t('family.consent.lacking')}</p>
          <ActionButton look="text" run={consent}>
            {t('family.consent.give')}
          </ActionButton>
        </Note>
      )}
    </>
  );
}

function OwnMember({ member, additions }: { member: Member } & AdditionsTo<'/family/person'>): ReactNode {
  const { person, household, fields, isMe, mayEdit, guardianName, requests } = member;
  const isLookedAfter = mayEdit && !isMe && person.isConfirmed;
  const mayErase = isLookedAfter && !requests.some(({ kind }) => kind === 'erasure');
  return (
    <>
      <Notes {...member} />
      <div className="card stack gap-3">
        <PersonDetails person={person} fields={fields} />
        {person.isChild && guardianName && (
          <p className="text-soft">{t('family.consent.given', { name: guardianName })}</p>
        )}
        {person.hasJoined && !isMe && (
          <p className="text-soft">{t('family.ownLogIn', { name: person.name })}</p>
        )}
        {mayErase && !person.isChild && requests.length === 0 && (
          <Button look="secondary" className="self-start" onClick={() => invite(person)}>
            {t('family.invite.action')}
          </Button>
        )}
      </div>
      <Added parts={additions.map(({ Section }) => Section)} person={person} household={household} />
      {mayEdit && (
        <Pinned>
          <Button onClick={() => openDialog(<PersonDialog id={person.id} name={person.name} />)}>
            {t('family.correct')}
          </Button>
          {(mayErase || additions.some(({ Actions }) => Actions)) && (
            <More of={person.name}>
              <Added parts={additions.map(({ Actions }) => Actions)} person={person} household={household} />
              {mayErase && (
                <Button look="danger" onClick={() => askErasure(person)}>
                  {t('family.erase.action')}
                </Button>
              )}
            </More>
          )}
        </Pinned>
      )}
    </>
  );
}

export function PersonPage({ additions }: AdditionsTo<'/family/person'>): ReactNode {
  const id = useRecordId();
  const query = useApi('GET /api/family/people/{id}', { params: { id } });
  const person = query.data?.person;
  return (
    <Page
      narrow
      back="/family"
      backLabel={t('family.title')}
      title={person ? nameOf(person) : t('family.title')}
      lead={person && dotted(relationWord(person), ageText(person))}
    >
      <Loaded query={query}>{(member) => <OwnMember member={member} additions={additions} />}</Loaded>
    </Page>
  );
}
