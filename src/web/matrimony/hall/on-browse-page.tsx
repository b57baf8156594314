import { type ReactNode, useEffect } from 'react';
import { readSerial } from '../../../shared/matrimony/meet/serials.ts';
import { useApi } from '../../platform/queries.ts';
import { HomeSection } from '../../platform/ui/home-section.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { useBrowseParams } from '../matching/filter-bar.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { NumberRow } from './number-row.tsx';
import { useOwnMeet } from './own-meet.ts';

interface Props {
  number: string;
  onFound(isFound: boolean): void;
}

function Found({ id, title, number, onFound }: Props & { id: string; title: string }): ReactNode {
  const query = { number, as: useActingProfile().as };
  const found = useApi('GET /api/meets/{id}/hall/candidate', { params: { id }, query }).data;
  const isFound = !!found?.profile;
  useEffect(() => {
    onFound(isFound);
    return () => onFound(false);
  }, [isFound, onFound]);
  if (!isFound) return null;
  return (
    <HomeSection title={title}>
      <Rows className="sm:max-w-lg">
        <NumberRow meetId={id} {...found} />
      </Rows>
    </HomeSection>
  );
}

function FoundAtMeet(props: Props): ReactNode {
  const meet = useOwnMeet();
  return meet && readSerial(props.number, meet.id) ? <Found {...meet} {...props} /> : null;
}

/** A meet's number, typed into the ordinary search. */
export function AboveCards({ onFound }: Pick<Props, 'onFound'>): ReactNode {
  const { q } = useBrowseParams();
  return /\p{N}{3}/u.test(q) && <FoundAtMeet number={q} onFound={onFound} />;
}
