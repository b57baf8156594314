import { House, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entry } from '../../../shared/community/register/contract.ts';
import { householdPage } from '../../core/people/addresses.ts';
import { CallAndWhatsApp } from '../../core/people/call-and-whatsapp.tsx';
import { PersonDetails } from '../../core/people/details.tsx';
import { WaitingBadge } from '../../core/people/person-row.tsx';
import { photoUrlOf } from '../../core/people/photo.ts';
import { ageText, dotted, nameOf, placeOf, relationWord } from '../../core/people/words.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { useApi } from '../../platform/queries.ts';
import { useRecordId } from '../../platform/record-id.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Avatar } from '../../platform/ui/avatar.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { EraseButton, PersonActions } from './person-actions.tsx';
import { EditPersonDialog } from './person-dialogs.tsx';
import { useWayBack } from './way-back.ts';

type Props = { entry: Entry } & AdditionsTo<'/admin/view/person'>;

function standingOf({ person, accountId, guardian }: Entry): string {
  if (person.isDeceased) return '';
  if (person.isChild)
    return guardian ? t('register.consentBy', { name: guardian.name }) : t('register.noConsent');
  if (person.hasJoined) return t('register.hasLogIn');
  return t(accountId ? 'register.notJoined' : 'register.noLogIn');
}

function Summary({ entry, additions }: Props): ReactNode {
  const { person, household } = entry;
  const { state } = useWayBack();
  const head = household?.people.find(({ id }) => id === household.headId);
  return (
    <div className={`card flex flex-col gap-4 sm:p-4! ${household ? 'pb-0! sm:pb-0!' : ''}`}>
      <div className="flex items-center gap-3">
        <Avatar name={person.name} photo={photoUrlOf(person)} size="large" />
        <div className="min-w-0 leading-snug">
          <p className="font-semibold">{dotted(relationWord(person), ageText(person))}</p>
          <p className="text-soft">{standingOf(entry)}</p>
          {!person.isConfirmed && <WaitingBadge />}
        </div>
      </div>
      {!person.isDeceased && <CallAndWhatsApp phone={person.phone} />}
      <div className="actions gap-2">
        <Button className="grow" onClick={() => openDialog(<EditPersonDialog opened={entry} />)}>
          <Pencil className="size-5" />
          {t('register.edit')}
        </Button>
        <More of={person.name}>
          <PersonActions entry={entry} />
          <Added parts={additions.map(({ Actions }) => Actions)} person={person} household={household} />
          <EraseButton entry={entry} />
        </More>
      </div>
      {household ? (
        <Rows bare className="overflow-hidden rounded-b-card border-line border-t">
          <Row
            to={householdPage(household.id)}
            state={state}
            picture={<House className="shrink-0 text-action" />}
            title={t('people.family', { number: household.number })}
            lines={[head?.name, placeOf(household)]}
          />
        </Rows>
      ) : (
        <p className="text-soft">{t('register.noFamily')}</p>
      )}
    </div>
  );
}

export function PersonPage({ additions }: Omit<Props, 'entry'>): ReactNode {
  const id = useRecordId();
  const query = useApi('GET /api/admin/people/{id}', { params: { id } });
  return (
    <Page
      title={t('register.person')}
      heading={query.data && nameOf(query.data.person)}
      back={useWayBack().back}
    >
      <Loaded query={query}>
        {(entry) => (
          <div key={id} className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[20rem_minmax(0,1fr)]">
            <Summary entry={entry} additions={additions} />
            <div className="flex flex-col gap-6">
              <div className="card">
                <PersonDetails person={entry.person} fields={entry.fields} />
              </div>

              <Added
                parts={additions.map(({ Section }) => Section)}
                person={entry.person}
                household={entry.household}
              />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
