import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { sorts } from '../../../shared/matrimony/matching/matching.ts';
import type { Output } from '../../platform/api.ts';
import { apiQuery, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Select } from '../../platform/ui/fields.tsx';
import { SearchBox, useListParams } from '../../platform/ui/search-box.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { criteriaFields, hasCriteria } from './criteria-fields.tsx';
import { FilterDialog } from './filter-dialog.tsx';

const filterNames = [...criteriaFields, 'occupation', 'gotra'];

/** The search, filters and sort order, read from the address. */
export function useBrowseParams(): {
  q: string;
  filters: Record<string, string>;
  sort: (typeof sorts)[number] | undefined;
} {
  const [params] = useSearchParams();
  return {
    q: params.get('q')?.trim() ?? '',
    filters: Object.fromEntries([...params].filter(([name, value]) => value && filterNames.includes(name))),
    sort: sorts.find((sort) => sort === params.get('sort')),
  };
}

/** Undefined without a search or filter, so that plain browsing sends no count request. */
export function useResultCounts(): Output<'GET /api/profile-count'> | undefined {
  const { q, filters } = useBrowseParams();
  const input = { query: { ...filters, q, as: useActingProfile().as } };
  const enabled = q !== '' || Object.keys(filters).length > 0;
  const { data } = useQuery({
    ...apiQuery('GET /api/profile-count', input),
    placeholderData: keepPreviousData,
    enabled,
  });
  return enabled ? data : undefined;
}

function PreferencesHint(): ReactNode {
  const { as, search } = useActingProfile();
  const { data } = useApi('GET /api/preferences', { query: { as } });
  return (
    <>
      {data && !hasCriteria(data) && <p>{t('matching.preferences.none')}</p>}
      <ButtonLink look="text" to={`/matrimony/preferences${search}`}>
        {t('matching.preferences.set')}
      </ButtonLink>
    </>
  );
}

export const CHIP = 'min-h-11! rounded-full! border! border-edge! bg-paper px-3! py-1! text-small';

/** Its children stand at the end of its buttons. */
export function FilterBar({ hidesCount, children }: { hidesCount: boolean; children: ReactNode }): ReactNode {
  const { as } = useActingProfile();
  const { q, filters, sort } = useBrowseParams();
  const found = useResultCounts()?.total;
  const [, setParams] = useSearchParams();
  const [, setParam] = useListParams();
  const count = new Set(Object.keys(filters).map((name) => name.replace(/Min|Max/, ''))).size;
  const named = [filters.occupation, filters.place].filter(Boolean).join(' · ');

  function apply(next: Record<string, string>): void {
    const others = [...new URLSearchParams(window.location.search)].filter(
      ([name]) => !filterNames.includes(name),
    );
    setParams([...others, ...Object.entries(next)]);
  }

  return (
    <div>
      <div className="flex flex-wrap items-center gap-2 sm:gap-3">
        <div className="grow basis-[20rem]">
          <SearchBox bare placeholder={t('matching.search')} />
        </div>
        <Button
          look="secondary"
          className={`${CHIP} max-sm:grow`}
          onClick={() => openDialog(<FilterDialog filters={filters} search={{ q, as }} onApply={apply} />)}
        >
          <SlidersHorizontal className="size-4" />
          {count > 0 ? t('matching.filters.active', { count }) : t('matching.filters.title')}
        </Button>
        <Select
          aria-label={t('matching.sort.label')}
          className={`${CHIP} w-auto max-w-full font-semibold text-action max-sm:grow max-sm:basis-[5.5rem]`}
          value={sort ?? ''}
          onChange={({ target }) => setParam('sort', target.value)}
          blank={t('matching.sort.label')}
          options={sorts.map((value) => ({ value, label: t(`matching.sort.${value}`) }))}
        />
        {children}
      </div>
      {(count > 0 || q || sort === 'fit') && (
        <div className="-mb-2 flex min-h-11 flex-wrap items-center gap-x-4">
          {(count > 0 || q) && (
            <p role="status" className="py-2 font-semibold">
              {found !== undefined && !hidesCount && t('matching.filters.found', { count: found })}
            </p>
          )}
          {named && <p className="text-soft">{named}</p>}
          {count > 0 && (
            <Button look="text" onClick={() => apply({})}>
              {t('matching.filters.clear')}
            </Button>
          )}
          {sort === 'fit' && <PreferencesHint />}
        </div>
      )}
    </div>
  );
}
