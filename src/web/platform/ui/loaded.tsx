import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import { errorCodeOf } from '../api.ts';
import { t } from '../translate.ts';
import { Button } from './button.tsx';
import { Rangoli } from './ornaments.tsx';
import { ProblemNote } from './problem.tsx';

export function Spinner(): ReactNode {
  return (
    <div role="status" className="flex min-h-75 flex-col items-center justify-center gap-2 text-soft">
      <LoaderCircle className="size-10 text-action motion-safe:animate-spin" />
      {t('common.loading')}
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return (
    <div role="status" className="card flex flex-col items-center gap-2 py-10 text-center sm:py-12">
      <Rangoli className="size-16 opacity-60" />
      <h2>{t('common.nothingHere')}</h2>
      <p className="max-w-md text-soft">{children}</p>
    </div>
  );
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error' | 'isFetching'> & { refetch(): unknown };
  failure?: ErrorCode | undefined;
  children(data: Data): ReactNode;
}

/** The loading and failed states of a query. What has loaded stays through a failed refresh, unless it is gone. */
export function Loaded<Data>({ query, failure, children }: LoadedProps<Data>): ReactNode {
  const isGone = errorCodeOf(query.error) === 'notFound';
  if (query.data !== undefined && !isGone) return children(query.data);
  if (!query.error) return <Spinner />;
  return (
    <ProblemNote error={query.error} failure={failure}>
      {!isGone && (
        <Button look="secondary" className="mt-3" busy={query.isFetching} onClick={() => query.refetch()}>
          {t('common.tryAgain')}
        </Button>
      )}
    </ProblemNote>
  );
}
