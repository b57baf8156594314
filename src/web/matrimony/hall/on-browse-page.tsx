import type { ReactNode } from 'react';
import { readSerial } from '../../../shared/matrimony/meet/serials.ts';
import { useApi } from '../../platform/queries.ts';
import { HomeSection } from '../../platform/ui/home-section.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { useBrowseParams } from '../matching/filter-bar.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { NumberRow } from './number-row.tsx';
import { useOwnMeet } from './own-meet.ts';

function Found({
  meet: { id, title },
  number,
}: {
  meet: { id: string; title: string };
  number: string;
}): ReactNode {
  const query = { number, as: useActingProfile().as };
  const found = useApi('GET /api/meets/{id}/hall/candidate', { params: { id }, query }).data;
  if (!found?.profile) return null;
  return (
    <HomeSection title={title}>
      <Rows className="sm:max-w-lg">
        <NumberRow meetId={id} {...found} />
      </Rows>
    </HomeSection>
  );
}

function FoundAtMeet({ number }: { number: string }): ReactNode {
  const meet = useOwnMeet();
  return meet && readSerial(number, meet.id) ? <Found meet={meet} number={number} /> : null;
}

/** A meet's number, typed into the ordinary search. */
export function AboveCards(): ReactNode {
  const { q } = useBrowseParams();
  return /\p{N}{3}/u.test(q) && <FoundAtMeet number={q} />;
}
