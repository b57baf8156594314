import { useMutation, useQuery } from '@tanstack/react-query';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { QueueState, Step } from '../../../shared/core/send-next/queue.ts';
import type { RouteKey } from '../../../shared/platform/api.ts';
import { MINUTE } from '../../../shared/platform/dates.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { api, isRefusal } from '../../platform/api.ts';
import { apiQuery, setAnswer } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Avatar } from '../../platform/ui/avatar.tsx';
import { Button, buttonClass } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { ProblemNote } from '../../platform/ui/problem.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';

type QueueRoute = Extract<RouteKey, `POST /api/admin/send-next/${string}`>;

interface TurnProps {
  person: NonNullable<QueueState['current']>;
  isBusy: boolean;
  onOpened(): void;
}

function Turn({
  person: { name, phone, notes, whatsAppUrl, wasOpened },
  isBusy,
  onOpened,
}: TurnProps): ReactNode {
  return (
    <>
      <div aria-live="polite" className="flex flex-col items-center gap-1 text-center">
        <Avatar name={name} size="large" />
        <h2>{name}</h2>
        <p className="font-semibold">{formatPhone(phone)}</p>
        {notes.map((note) => (
          <p key={note} className="text-soft">
            {note}
          </p>
        ))}
        {wasOpened && <Badge>{t('sendNext.wasOpened')}</Badge>}
      </div>
      {/* A real link, since a window that opens after a request is taken for a pop-up. */}
      {whatsAppUrl && (
        <a
          href={whatsAppUrl}
          target="_blank"
          rel="noreferrer"
          className={buttonClass('primary', 'min-h-14 aria-disabled:opacity-50')}
          aria-disabled={isBusy || undefined}
          onClick={(event) => (isBusy ? event.preventDefault() : onOpened())}
        >
          <MessageCircle className="size-5" />
          {t('sendNext.open')}
        </a>
      )}
    </>
  );
}

function Progress({ opened, skipped, left }: QueueState): ReactNode {
  const done = opened + skipped;
  return (
    <div className="min-w-0 grow">
      <p className="text-soft">{t('sendNext.progress', { opened, left })}</p>
      <div className="mt-1 h-2 overflow-hidden rounded-full bg-wash">
        <div className="h-full bg-action" style={{ width: `${(100 * done) / (done + left || 1)}%` }} />
      </div>
    </div>
  );
}

interface SendNextProps {
  route: QueueRoute;
  /** For a route that has a queue for each of several things. */
  id?: string;
  title: string;
}

/** Takes a volunteer through a queue of WhatsApp messages, with one tap for each. The server keeps their place. */
export function SendNext({ route, id = '', title }: SendNextProps): ReactNode {
  const inputOf = (step: Step) => ({ params: { id }, body: { step } });
  const resume = apiQuery(route, inputOf({ action: 'resume' }));
  // Each answer prepares a message, so it is asked for again only when another volunteer may soon take the person.
  const query = useQuery({ ...resume, staleTime: 10 * MINUTE, gcTime: 0 });
  const { mutate, mutateAsync, isPending, error, variables } = useMutation({
    mutationFn: (step: Step) => api(route, inputOf(step)),
    onSuccess: (state) => setAnswer(resume.queryKey, state),
    networkMode: 'always',
    // A phone may cut the request as WhatsApp comes to the front. It is sent again on return.
    retry: (failures, failure) => failures < 1 && !isRefusal(failure),
  });
  const restart = (): void =>
    confirm({ text: t('sendNext.restartConfirm'), run: () => mutateAsync({ action: 'restart' }) });

  return (
    <Loaded query={query}>
      {(state) => {
        const { current, previousId, opened, skipped, left } = state;
        return (
          <div className="card stack">
            <div className="flex items-center gap-2">
              <Progress {...state} />
              {opened + skipped > 0 && (
                <More compact of={title}>
                  {skipped > 0 && (
                    <Button onClick={() => mutate({ action: 'retrySkipped' })}>
                      {t('sendNext.retrySkipped', { count: skipped })}
                    </Button>
                  )}
                  {opened > 0 && <Button onClick={restart}>{t('sendNext.restart')}</Button>}
                </More>
              )}
            </div>
            {error && (
              <ProblemNote error={error}>
                <Button look="secondary" className="mt-3" onClick={() => mutate(variables)}>
                  {t('common.tryAgain')}
                </Button>
              </ProblemNote>
            )}
            {current ? (
              <Turn
                person={current}
                isBusy={isPending}
                onOpened={() => mutate({ action: 'opened', personId: current.personId })}
              />
            ) : (
              <Note>{t(left > 0 ? 'sendNext.withOthers' : 'sendNext.done')}</Note>
            )}
            <div className="flex justify-between empty:hidden">
              {previousId && (
                <Button
                  look="text"
                  onClick={() => isPending || mutate({ action: 'back', personId: previousId })}
                >
                  {t('common.previous')}
                </Button>
              )}
              {current && (
                <Button
                  look="text"
                  className="ml-auto"
                  onClick={() => isPending || mutate({ action: 'skip', personId: current.personId })}
                >
                  {t(current.wasOpened ? 'common.next' : 'sendNext.skip')}
                </Button>
              )}
            </div>
            {current && <p className="text-small text-soft">{t('sendNext.how')}</p>}
          </div>
        );
      }}
    </Loaded>
  );
}
