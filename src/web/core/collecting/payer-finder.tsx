import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FoundPayer } from '../../../shared/core/collecting/contract.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { useDebounced } from '../../platform/debounced.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { noAutocorrect } from '../../platform/ui/fields.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { dotted } from '../people/words.ts';

export function PayerLines({ name, area, memberNumber, headName, phoneEnding }: FoundPayer): ReactNode {
  return (
    <>
      <span className="block font-semibold font-serif text-lg">{name}</span>
      <span className="block text-soft leading-snug">
        {dotted(
          area,
          memberNumber && t('collecting.finder.number', { number: memberNumber }),
          headName && t('collecting.finder.family', { name: headName }),
          phoneEnding && t('collecting.finder.phone', { digits: phoneEnding }),
        )}
      </span>
    </>
  );
}

interface PayerFinderProps {
  /** Gets a person's id, or '' for someone outside the register. */
  onPick(personId: string): void;
}

function Found({ q, onPick }: PayerFinderProps & { q: string }): ReactNode {
  const query = useTableApi('GET /api/admin/payer-search', { query: { q } });
  // The page's spinner would push everything below it off the screen.
  if (query.isPending)
    return (
      <p role="status" className="text-soft">
        {t('common.loading')}
      </p>
    );
  return (
    <Loaded query={query}>
      {({ items, hasMore }) => (
        <>
          <Rows className="empty:hidden">
            {items.map((payer) => (
              <li key={payer.id}>
                <button
                  type="button"
                  className="block min-h-11 w-full px-4 py-3 text-left -outline-offset-2 hover:bg-ground"
                  onClick={() => onPick(payer.id)}
                >
                  <PayerLines {...payer} />
                </button>
              </li>
            ))}
          </Rows>
          <p role="status" className="text-soft empty:hidden">
            {items.length === 0 && t('people.picker.nobody')}
            {hasMore && t('collecting.finder.more')}
          </p>
        </>
      )}
    </Loaded>
  );
}

export function PayerFinder({ onPick }: PayerFinderProps): ReactNode {
  const [typed, setTyped] = useState('');
  const searched = useDebounced(typed).trim();
  return (
    <div className="flex flex-col gap-2">
      <label>
        <span className="mb-1 block font-semibold">{t('collecting.finder.label')}</span>
        <span className="relative block">
          <Search className="pointer-events-none absolute inset-y-0 left-3 my-auto size-5 text-soft" />
          <input
            type="search"
            className="control text-ellipsis pl-10"
            placeholder={t('collecting.finder.search')}
            maxLength={limits.shortText}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
            {...noAutocorrect}
          />
        </span>
      </label>
      {searched && <Found q={searched} onPick={onPick} />}
      <Button look="text" className="self-start" onClick={() => onPick('')}>
        {t('collecting.finder.other')}
      </Button>
    </div>
  );
}
