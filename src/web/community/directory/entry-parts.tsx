import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DirectoryEntry, DirectoryItem } from '../../../shared/community/directory/contract.ts';
import { photoUrlOf } from '../../core/people/photo.ts';
import { dotted } from '../../core/people/words.ts';
import { formatDayOfYear } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { Avatar } from '../../platform/ui/avatar.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { Facts } from '../../platform/ui/page.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { showPhone } from './phone-dialog.tsx';

/** `search` is the list's, so that the page that a row opens can lead back to it. */
export function DirectoryRows({ people, search }: { people: DirectoryItem[]; search: string }): ReactNode {
  return (
    <Rows>
      {people.map((person) => (
        <Row
          key={person.id}
          to={`/directory/person?id=${person.id}`}
          state={{ search }}
          picture={<Avatar name={person.name} photo={photoUrlOf(person)} />}
          title={person.name}
          lines={[
            person.occupation,
            dotted(
              person.area ?? person.city,
              person.nativePlace && t('directory.from', { place: person.nativePlace }),
            ),
          ]}
          end={
            person.hasPhone && (
              <Button
                look="icon"
                className="-mr-2"
                aria-label={t('directory.phone.of', { name: person.name })}
                onClick={() => showPhone(person)}
              >
                <Phone className="size-5" />
              </Button>
            )
          }
        />
      ))}
    </Rows>
  );
}

interface EntryFactsProps {
  person: DirectoryEntry['person'];
  more?: [label: string, value: string | false][];
}

export function EntryFacts({ person, more = [] }: EntryFactsProps): ReactNode {
  const facts: [string, ReactNode][] = [
    [t('labels.person.birthName'), person.birthName],
    [t('labels.person.occupation'), person.occupation],
    [t('labels.household.address'), person.address],
    [t('labels.household.area'), [person.area, person.city].filter(Boolean).join(', ')],
    [t('labels.household.nativePlace'), person.nativePlace],
    [t('labels.listing.showsBirthday'), person.birthday && formatDayOfYear(person.birthday)],
    ...more,
  ];
  const known = facts.filter(([, value]) => value);
  return known.length > 0 && <Facts facts={known} />;
}
