import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../platform/words.ts';
import { Button } from './button.tsx';
import { Empty, Loaded } from './loaded.tsx';
import { ProblemNote } from './problem.tsx';

interface PagedListProps<Item> {
  query: UseInfiniteQueryResult<InfiniteData<{ items: Item[] }>>;
  empty: string;
  children(items: Item[]): ReactNode;
}

export function PagedList<Item>({ query, empty, children }: PagedListProps<Item>): ReactNode {
  return (
    <Loaded query={query}>
      {({ pages }) => {
        const items = pages.flatMap((page) => page.items);
        if (items.length === 0 && !query.hasNextPage) return <Empty>{empty}</Empty>;
        return (
          <>
            {children(items)}
            {query.isFetchNextPageError && <ProblemNote error={query.error} />}
            {query.hasNextPage && (
              <Button
                look="secondary"
                className="sm:self-center"
                busy={query.isFetchingNextPage}
                onClick={() => query.fetchNextPage()}
              >
                {t('browsing.more')}
              </Button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
