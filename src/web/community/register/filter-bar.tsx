import { ChevronDown, ListFilter, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { fieldKey } from '../../../shared/core/people/person.ts';
import type { StandingFilter } from '../../core/people/slots.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { useListParams } from '../../platform/ui/search-box.tsx';
import { CHIP, FilterDialog } from './filter-dialog.tsx';
import { type Filter, filtersWith, valueInWords } from './filter-list.ts';

const ALWAYS_OFFERED = ['standing', 'area', 'nativePlace', 'age'];
const UNSET = `${CHIP} border-line bg-paper hover:bg-wash`;

export function FilterBar({ standing }: { standing: StandingFilter | undefined }): ReactNode {
  const [params, set] = useListParams();
  const known = filtersWith(useApi('GET /api/admin/register/fields').data?.fields ?? [], standing);
  // A filter on a field that has been deleted still needs its cross.
  const gone = [...params.keys()]
    .filter((key) => key.startsWith(fieldKey('')) && !known.some((filter) => filter.key === key))
    .map((key): Filter => ({ key, label: t('register.filter.by'), kind: 'text' }));
  const open = (opened?: Filter): void =>
    openDialog(<FilterDialog filters={known} opened={opened} set={set} />);

  function chipOf(filter: Filter): ReactNode {
    const { key, label } = filter;
    const value = params.get(key);
    if (!value) {
      return (
        ALWAYS_OFFERED.includes(key) && (
          <button key={key} type="button" className={UNSET} onClick={() => open(filter)}>
            {label}
            <ChevronDown className="size-4 shrink-0 text-soft" />
          </button>
        )
      );
    }
    return (
      <span key={key} className={`${CHIP} gap-0! border-action bg-wash px-0! font-semibold text-action`}>
        <button type="button" className="min-h-11 pl-3 text-left" onClick={() => open(filter)}>
          {t('logs.line', { label, value: valueInWords(filter, value) })}
        </button>
        <button
          type="button"
          className="grid size-11 shrink-0 place-items-center"
          aria-label={t('register.filter.remove', { label })}
          onClick={() => set(key, '')}
        >
          <X className="size-4" />
        </button>
      </span>
    );
  }

  return (
    <div className="flex flex-wrap gap-1.5 text-small">
      {[...known, ...gone].map(chipOf)}
      <button type="button" className={UNSET} onClick={() => open()}>
        <ListFilter className="size-4 shrink-0" />
        {t('register.filter.other')}
      </button>
    </div>
  );
}
