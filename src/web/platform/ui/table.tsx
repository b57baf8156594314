import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Sort, TablePage } from '../../../shared/platform/admin-tables.ts';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import { t } from '../translate.ts';
import { Button } from './button.tsx';
import { type Option, Select } from './fields.tsx';
import { focusOn } from './focus.ts';
import { Empty, Loaded } from './loaded.tsx';
import { SearchBox, useListParams } from './search-box.tsx';
import { ColumnHeader, type Sortable, SortChoice } from './table-sort.tsx';

/** Where a cell stands on a phone. A title and a status share the first line, and `brief` cells flow on as words do. */
const places = {
  title: 'max-lg:order-1 max-lg:grow max-lg:basis-[8rem]',
  status: 'text-ink max-lg:order-2 max-lg:self-start',
  line: 'max-lg:order-4 max-lg:basis-full',
  brief: 'max-lg:order-4 max-lg:mr-1.5',
  actions: 'max-lg:order-5 max-lg:-mr-2 max-lg:ml-auto lg:w-px lg:whitespace-nowrap',
};

export interface Column<Row, Name extends string = string> extends Sortable<Name> {
  cell(row: Row): ReactNode;
  place?: keyof typeof places;
  /** On a phone the header stands before a value that does not explain itself. */
  labelled?: boolean;
  className?: string;
}

export function idColumn<Row extends { id: string }>(): Column<Row, 'id'> {
  return {
    header: t('common.table.id'),
    sort: ['id', 'text'],
    place: 'brief',
    labelled: true,
    className: 'whitespace-nowrap',
    cell: ({ id }) => id.slice(0, 3),
  };
}

export function statusColumn<Row>(cell: (row: Row) => ReactNode): Column<Row, 'status'> {
  return {
    header: t('common.table.status'),
    sort: ['status', 'status'],
    place: 'status',
    className: 'lg:w-px lg:whitespace-nowrap',
    cell,
  };
}

export function actionsColumn<Row>(cell: (row: Row) => ReactNode): Column<Row, never> {
  return { header: t('common.table.actions'), place: 'actions', cell };
}

/** What the address asks for. A status or a sort that the table lacks is passed over. */
export function useTableQuery<Status extends string = never, Name extends string = never>(
  statuses: readonly Status[] = [],
  columns: Sortable<Name>[] = [],
): { q: string; page: number; status: Status | undefined; sort: Sort<Name> | undefined } {
  const [params] = useListParams();
  const sorts = columns.flatMap(({ sort }): Sort<Name>[] => (sort ? [sort[0], `-${sort[0]}`] : []));
  return {
    q: params.get('q') ?? '',
    page: Math.max(1, Number.parseInt(params.get('page') ?? '', 10) || 1),
    status: statuses.find((status) => status === params.get('status')),
    sort: sorts.find((sort) => sort === params.get('sort')),
  };
}

/** Narrows a table by the parameter `name` of the address. */
export function SelectFilter({
  name,
  label,
  options,
}: {
  name: string;
  label: string;
  options: Option[];
}): ReactNode {
  const [params, set] = useListParams();
  return (
    <div className="min-w-0 grow basis-[8rem] sm:grow-0 sm:basis-56">
      <label htmlFor={`${name}-filter`} className="mb-1 block font-semibold">
        {label}
      </label>
      <Select
        id={`${name}-filter`}
        value={params.get(name) ?? ''}
        onChange={({ target }) => set(name, target.value)}
        blank={t('common.table.all')}
        options={options}
      />
    </div>
  );
}

export function StatusFilter<Status extends string>(props: {
  statuses: readonly Status[];
  label(status: Status): string;
}): ReactNode {
  const options = props.statuses.map((value) => ({ value, label: props.label(value) }));
  return <SelectFilter name="status" label={t('common.table.status')} options={options} />;
}

export function Pager({ page, pages, total }: TablePage<unknown>): ReactNode {
  const [, set] = useListParams();
  function turnTo(next: number): void {
    set('page', String(next));
    // The new page shows its top, where these buttons are out of sight.
    focusOn(document.querySelector('h1'));
  }
  return (
    <nav aria-label={t('common.table.pages')} className="flex flex-wrap items-center justify-between gap-2">
      <Button look="plain" disabled={page === 1} onClick={() => turnTo(page - 1)}>
        {t('common.previous')}
      </Button>
      <div className="text-center">
        <p className="font-semibold">{t('common.table.position', { page, pages })}</p>
        <p className="text-soft">{t('common.table.total', { total })}</p>
      </div>
      <Button look="plain" disabled={page === pages} onClick={() => turnTo(page + 1)}>
        {t('common.next')}
      </Button>
    </nav>
  );
}

interface RowsProps<Row> {
  columns: Column<Row>[];
  keyOf(row: Row): string | number;
}

/** The row's `before` ends the first line on a phone. Its controls stand above the link that covers it. */
const PHONE_ROW =
  'max-lg:relative max-lg:flex max-lg:flex-wrap max-lg:items-center max-lg:gap-x-2 max-lg:px-4 max-lg:py-2 max-lg:before:order-3 max-lg:before:basis-full [&_a]:relative [&_button]:relative [&_label]:relative';

/** A table on a wide screen, and a list of two or three lines a row on a narrow one. */
function Rows<Row>({ rows, columns, keyOf }: RowsProps<Row> & { rows: Row[] }): ReactNode {
  return (
    <div className="overflow-hidden border-line border-y bg-paper max-sm:-mx-4 sm:rounded-card sm:border-x">
      <table className="w-full text-left text-small leading-snug max-lg:block">
        <thead className="whitespace-nowrap border-line border-b bg-wash max-lg:hidden">
          <tr>
            {columns.map(({ header, sort }) => (
              <ColumnHeader key={header} header={header} sort={sort} />
            ))}
          </tr>
        </thead>
        <tbody className="divide-y divide-line max-lg:block">
          {rows.map((row) => (
            <tr key={keyOf(row)} className={`${PHONE_ROW} lg:hover:bg-ground`}>
              {columns.map(({ header, cell, place = 'line', labelled, className = '' }) => (
                <td
                  key={header}
                  className={`min-w-0 max-w-full lg:px-2 lg:py-1.5 lg:first:pl-4 ${place === 'line' || place === 'brief' ? 'max-lg:text-soft' : ''} ${places[place]} ${className}`}
                >
                  {place !== 'title' && place !== 'actions' && (
                    <span className={`lg:hidden ${labelled ? '' : 'sr-only'}`}>{header} </span>
                  )}
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface TableProps<Row> extends RowsProps<Row> {
  query: UseQueryResult<TablePage<Row>>;
  searchFor: string;
  /** What to do next when there are no rows at all. */
  empty?: string;
  filter?: ReactNode;
  /** Between the filters and the rows. */
  toolbar?: ReactNode;
  failure?: ErrorCode;
}

export function Table<Row>({
  query,
  searchFor,
  empty,
  filter,
  toolbar,
  failure,
  ...shape
}: TableProps<Row>): ReactNode {
  const [params] = useListParams();
  const isNarrowed = params.has('q') || params.has('status');
  return (
    <>
      <div className="flex flex-wrap items-end gap-3">
        <SearchBox placeholder={searchFor} />
        {filter}
        <SortChoice columns={shape.columns} />
      </div>
      {toolbar}
      <Loaded query={query} failure={failure}>
        {(page) =>
          page.rows.length === 0 ? (
            <Empty>{(!isNarrowed && empty) || t('common.table.noMatch')}</Empty>
          ) : (
            <>
              <Rows rows={page.rows} {...shape} />
              <Pager {...page} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
