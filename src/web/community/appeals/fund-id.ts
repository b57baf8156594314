import { useSearchParams } from 'react-router';

/** Without one in the address, the server is asked for a fund that does not exist. */
export function useFundId(): string {
  return useSearchParams()[0].get('fund') || '-';
}
