import { Pencil, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HouseholdView } from '../../../shared/core/people/views.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { personPage } from '../../core/people/addresses.ts';
import { CallAndWhatsApp } from '../../core/people/call-and-whatsapp.tsx';
import { HouseholdDetails } from '../../core/people/details.tsx';
import { PersonRow } from '../../core/people/person-row.tsx';
import { dotted, placeOf } from '../../core/people/words.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { useApi } from '../../platform/queries.ts';
import { useRecordId } from '../../platform/record-id.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { EditHouseholdDialog } from './household-dialogs.tsx';
import { AddPersonDialog } from './person-dialogs.tsx';
import { useWayBack } from './way-back.ts';

type Additions = AdditionsTo<'/admin/view/household'>;

function titleOf({ number, headId, people }: HouseholdView): string {
  const head = people.find(({ id }) => id === headId);
  return head ? t('register.familyOf', { name: head.name }) : t('people.family', { number });
}

function Home({ household }: { household: HouseholdView }): ReactNode {
  const contact = household.people.find(({ phone, isDeceased, isChild }) => phone && !isDeceased && !isChild);
  return (
    <section className="card flex flex-col gap-3 sm:p-4!">
      <div className="flex items-center justify-between gap-3">
        <h2>{t('register.home')}</h2>
        <Button
          look="text"
          aria-label={t('register.editHome')}
          onClick={() => openDialog(<EditHouseholdDialog opened={household} />)}
        >
          <Pencil className="size-4" />
          {t('register.edit')}
        </Button>
      </div>
      <HouseholdDetails household={household} />
      {contact && (
        <div className="flex flex-col gap-2 border-line border-t pt-3">
          <p className="text-soft">{contact.name}</p>
          <CallAndWhatsApp phone={contact.phone} />
        </div>
      )}
    </section>
  );
}

function Family({ household, additions }: { household: HouseholdView } & Additions): ReactNode {
  const { state } = useWayBack();
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="flex flex-col gap-3">
        {household.people.length === 0 ? (
          <Empty>{t('register.emptyFamily')}</Empty>
        ) : (
          <Rows>
            {household.people.map((person) => (
              <PersonRow
                key={person.id}
                person={person}
                to={personPage(person.id)}
                state={state}
                lines={[!person.isDeceased && formatPhone(person.phone ?? '')]}
              />
            ))}
          </Rows>
        )}
        <div className="actions">
          <Button
            className="max-sm:grow"
            onClick={() => openDialog(<AddPersonDialog household={household} />)}
          >
            <UserPlus className="size-5" />
            {t('register.addPerson')}
          </Button>
          {additions.some(({ Actions }) => Actions) && (
            <More of={titleOf(household)}>
              <Added parts={additions.map(({ Actions }) => Actions)} household={household} />
            </More>
          )}
        </div>
      </div>
      <div className="flex flex-col gap-6">
        <Home household={household} />
        <Added parts={additions.map(({ Section }) => Section)} household={household} />
      </div>
    </div>
  );
}

export function HouseholdPage({ additions }: Additions): ReactNode {
  const id = useRecordId();
  const query = useApi('GET /api/admin/households/{id}', { params: { id } });
  const { data } = query;
  const count = data?.people.filter(({ isConfirmed, isDeceased }) => isConfirmed && !isDeceased).length ?? 0;
  return (
    <Page
      title={t('register.family')}
      heading={data && titleOf(data)}
      lead={
        data &&
        dotted(t('people.family', { number: data.number }), t('register.people', { count }), placeOf(data))
      }
      back={useWayBack().back}
    >
      <Loaded query={query}>
        {(household) => <Family key={id} household={household} additions={additions} />}
      </Loaded>
    </Page>
  );
}
