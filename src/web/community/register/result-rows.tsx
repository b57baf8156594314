import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { RegisterRow } from '../../../shared/community/register/contract.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { householdPage, personPage } from '../../core/people/addresses.ts';
import { PersonRow } from '../../core/people/person-row.tsx';
import { dotted, placeOf } from '../../core/people/words.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Rows } from '../../platform/ui/rows.tsx';

/** A row opens the person. A wide screen also has room for the phone, and a link to the family. */
export function ResultRows({
  rows,
  additions = [],
}: { rows: RegisterRow[] } & Partial<AdditionsTo<'/admin/manage/register'>>): ReactNode {
  const { pathname, search } = useLocation();
  const state = { table: pathname + search };
  const idsOnPage = rows.map(({ id }) => id);
  return (
    <Rows>
      {rows.map((person) => {
        const { id, birthName, householdId, householdNumber: number } = person;
        const family = number && t('people.family', { number });
        return (
          <PersonRow
            key={id}
            person={person}
            to={personPage(id)}
            state={state}
            lines={[
              birthName && t('register.born', { name: birthName }),
              <p key="place">
                <span className="md:hidden">{dotted(family, placeOf(person))}</span>
                <span className="max-md:hidden">{placeOf(person)}</span>
              </p>,
              <Added
                key="added"
                parts={additions.map(({ RowLine }) => RowLine)}
                id={id}
                idsOnPage={idsOnPage}
              />,
            ]}
            end={
              <div className="grid grid-cols-[10rem_7rem] items-center max-md:hidden">
                <span className="text-soft">{formatPhone(person.phone ?? '')}</span>
                {householdId && (
                  <ButtonLink
                    look="text"
                    className="justify-end"
                    to={householdPage(householdId)}
                    state={state}
                  >
                    {family}
                  </ButtonLink>
                )}
              </div>
            }
          />
        );
      })}
    </Rows>
  );
}
