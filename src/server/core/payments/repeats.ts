import type { Db, Row } from '../../platform/db/tables.ts';
import { digestOf } from '../../platform/ids.ts';
import type { Actor } from '../../platform/transaction.ts';

/** Tells a request that is sent again, after its answer was lost, from a new one. Changed fields make it new. */
export function requestKeyOf<Request extends { requestId?: string | undefined }>(
  caller: Actor,
  request: Request,
): string | null {
  return request.requestId ? digestOf(JSON.stringify([caller.id, request])).slice(0, 32) : null;
}

/** The payment that an earlier sending of this request changed. */
export async function findRepeated(db: Db, requestKey: string | null): Promise<Row<'payments'> | undefined> {
  if (!requestKey) return undefined;
  return db.selectFrom('payments').selectAll().where('requestKey', '=', requestKey).executeTakeFirst();
}
