import { useSearchParams } from 'react-router';

/** The `id` in the page's address. Without one it names no record, so that the server answers "not found". */
export function useRecordId(): string {
  return useSearchParams()[0].get('id') || 'none';
}
