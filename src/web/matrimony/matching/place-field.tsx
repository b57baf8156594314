import { type ReactNode, useId } from 'react';
import { useWatch } from 'react-hook-form';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import type { FormWith } from '../../platform/ui/field-frame.tsx';
import { TextField } from '../../platform/ui/fields.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';

const name = 'place';

/** Suggests the towns that profiles hold, and accepts any. */
export function PlaceField({ form }: { form: FormWith<typeof name> }): ReactNode {
  const listId = useId();
  const towns = useApi('GET /api/places', { query: { as: useActingProfile().as } }).data?.names ?? [];
  // A suggestion replaces the whole text, so it repeats the towns before the last comma.
  const earlier = /^.*,\s*/.exec(useWatch({ name }) ?? '')?.[0] ?? '';
  return (
    <>
      <TextField
        form={form}
        name={name}
        label={t('matching.criteria.place')}
        hint={t('matching.placeHint')}
        list={listId}
        autoComplete="off"
      />
      <datalist id={listId}>
        {towns.map((town) => (
          <option key={town} value={earlier + town} />
        ))}
      </datalist>
    </>
  );
}
