import { createContext, use } from 'react';
import type { Session } from '../../../shared/core/accounts/contract.ts';
import { accessChanges, api, onRefusal } from '../../platform/api.ts';
import { queryClient, refetch, setAnswer } from '../../platform/queries.ts';
import { clearStorageOfOthers, forgetPersonalData, writeStorage } from '../../platform/storage.ts';
import { forgetPage } from './remembered-page.ts';

const KEY = ['GET /api/session'];
const SHARED_BY_EVERYONE = ['GET /api/session', 'GET /api/association'];

/** Stored from the press of a language until the account knows of it, which may be only after logging in. */
export const UNSAVED_LANGUAGE = 'languageChosen';

let hasLoggedOut = false;

accessChanges.addEventListener('change', () => void refetch('GET /api/session'));

/** One person's data must never be shown to the next who uses this tab. */
function dropOthersData(next: Session | null): void {
  if (next) clearStorageOfOthers(next.account.id);
  const last = queryClient.getQueryData<Session | null>(KEY);
  if (last?.account.id === next?.account.id) return;
  // What index.html fetched, and no screen has used, was for the first person.
  if (last !== undefined) window.early?.clear();
  queryClient.removeQueries({
    predicate: ({ queryKey }) => !SHARED_BY_EVERYONE.includes(String(queryKey[0])),
  });
}

async function fetchSession({ signal }: { signal: AbortSignal }): Promise<Session | null> {
  const session = await api('GET /api/session').catch(onRefusal('notSignedIn', () => null));
  if (!signal.aborted) dropOthersData(session);
  return session;
}

export const sessionQuery = { queryKey: KEY, queryFn: fetchSession, refetchOnMount: false };

export function startSession(session: Session): void {
  hasLoggedOut = false;
  dropOthersData(session);
  setAnswer(KEY, session);
}

/** After a log-out or a deletion. A sign-in that merely expired keeps what was typed. */
export function endSession(): void {
  hasLoggedOut = true;
  forgetPersonalData();
  forgetPage();
  writeStorage(UNSAVED_LANGUAGE, undefined, 'sessionStorage');
  dropOthersData(null);
  setAnswer(KEY, null);
}

/** Whoever logs in next should not land on the page that the last person left. */
export function hasJustLoggedOut(): boolean {
  return hasLoggedOut;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session | null {
  return use(SessionContext);
}

/** For screens behind a guard. */
export function useAccount(): Session['account'] {
  const session = useSession();
  if (!session) throw new Error('useAccount is for screens that need a sign-in');
  return session.account;
}
