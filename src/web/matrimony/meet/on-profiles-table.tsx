import type { ReactNode } from 'react';
import type { Meet } from '../../../shared/matrimony/meet/contract.ts';
import { readSerial } from '../../../shared/matrimony/meet/serials.ts';
import { useApi } from '../../platform/queries.ts';
import { HomeSection } from '../../platform/ui/home-section.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import type { FiltersProps } from '../profiles/profiles-page.tsx';
import { EntryRow } from './entry-rows.tsx';

export const order = 1;

function Numbered({ meet: { id, title }, q }: { meet: Meet; q: string }): ReactNode {
  const rows = useApi('GET /api/admin/meets/{id}/entries', { params: { id }, query: { q } }).data?.rows;
  const found = rows?.find(({ entry }) => entry?.serial === readSerial(q, id));
  if (!found) return null;
  return (
    <div className="w-full">
      <HomeSection title={title}>
        <Rows>
          <EntryRow meetId={id} candidate={found} />
        </Rows>
      </HomeSection>
    </div>
  );
}

function InLatestMeet({ q }: { q: string }): ReactNode {
  const meet = useApi('GET /api/admin/meets').data?.items.find(({ frozenAt }) => frozenAt);
  return meet && <Numbered meet={meet} q={q} />;
}

/** Families go on quoting a serial number after the meet, so the search of all profiles finds it too. */
export function Filters({ within }: FiltersProps): ReactNode {
  const q = within?.q ?? '';
  return readSerial(q, '') !== undefined && <InLatestMeet q={q} />;
}
