import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useAssociation } from '../../core/association/association.ts';
import { api, type Output } from '../../platform/api.ts';
import { useDebounced } from '../../platform/debounced.ts';
import { useApi, useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { closeDialog, Dialog } from '../../platform/ui/dialog.tsx';
import { CheckboxField, TextField } from '../../platform/ui/fields.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import type { TypedCriteria } from './criteria-fields.tsx';
import { answeredCriteria, CriteriaFields, hasCriteria, typedCriteria } from './criteria-fields.tsx';

type TypedFilters = TypedCriteria & { occupation: string; noClash: boolean };

function answeredFilters(typed: TypedFilters): Record<string, string> {
  const occupation = typed.occupation.trim();
  return {
    ...answeredCriteria(typed),
    ...(occupation && { occupation }),
    ...(typed.noClash && { gotra: 'noClash' }),
  };
}

function resultCountText(found: Output<'GET /api/profile-count'> | undefined): string {
  if (!found) return t('matching.filters.apply');
  if (found.total === 0 && found.onShortlist > 0)
    return t('browsing.moreOnShortlist', { count: found.onShortlist });
  return t('matching.filters.show', { count: found.total });
}

/** The filters as they were when typing last paused. */
export function useSettled(filters: Record<string, string>): Record<string, string> {
  return JSON.parse(useDebounced(JSON.stringify(filters)));
}

export function FilterActions({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="actions sticky bottom-0 -mb-4 border-line border-t bg-paper py-3 sm:-mb-6">
      <SubmitButton className="grow px-2!" aria-live="polite">
        {children}
      </SubmitButton>
      <Button look="plain" onClick={closeDialog}>
        {t('common.cancel')}
      </Button>
    </div>
  );
}

interface FilterDialogProps {
  filters: Record<string, string>;
  search: { q: string; as: string | undefined };
  onApply(filters: Record<string, string>): void;
}

export function FilterDialog({ filters, search, onApply }: FilterDialogProps): ReactNode {
  const form = useForm<TypedFilters>({
    defaultValues: {
      ...typedCriteria(filters),
      occupation: filters.occupation ?? '',
      noClash: 'gotra' in filters,
    },
  });
  const preferences = useApi('GET /api/preferences', { query: { as: search.as } }).data ?? {};
  const { gotraRule } = useAssociation();

  const counted = useSettled(answeredFilters(form.watch()));
  const found = useTableApi('GET /api/profile-count', { query: { ...counted, ...search } }).data;

  async function apply(fields: TypedFilters): Promise<void> {
    // The server names a wrong answer here, beside its field.
    await api('GET /api/profile-count', { query: { ...answeredFilters(fields), ...search } });
    closeDialog();
    onApply(answeredFilters(fields));
  }

  return (
    <Dialog title={t('matching.filters.title')}>
      <p className="text-soft">{t('matching.filters.lead')}</p>
      <Form form={form} onSubmit={apply}>
        {hasCriteria(preferences) && (
          <Button
            look="text"
            className="-my-3 self-start"
            onClick={() => form.reset({ ...form.getValues(), ...typedCriteria(preferences) })}
          >
            {t('matching.filters.fromPreferences')}
          </Button>
        )}
        <CriteriaFields
          form={form}
          afterPlace={
            <TextField
              form={form}
              name="occupation"
              label={t('matching.filters.occupation')}
              hint={t('matching.filters.occupationHint')}
            />
          }
        />
        {gotraRule !== 'none' && (
          <CheckboxField form={form} name="noClash" label={t('matching.filters.noClash')} />
        )}
        <FilterActions>{resultCountText(found)}</FilterActions>
      </Form>
    </Dialog>
  );
}
