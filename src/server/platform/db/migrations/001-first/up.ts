import type { Schema } from '../schema-builder.ts';
import { createAccounts } from './accounts.ts';
import { createAssociation } from './association.ts';
import { createBrowsingIndexes } from './browsing.ts';
import { createDirectory } from './directory.ts';
import { createMatchmaking } from './matchmaking.ts';
import { createMessages } from './messages.ts';
import { createPayments } from './payments.ts';
import { createPrint } from './print.ts';
import { createProfiles } from './profiles.ts';

/** A table comes after those that it refers to. */
export async function first(schema: Schema): Promise<void> {
  await createAssociation(schema);
  await createAccounts(schema);
  await createProfiles(schema);
  await createBrowsingIndexes(schema);
  await createDirectory(schema);
  await createMatchmaking(schema);
  await createPayments(schema);
  await createMessages(schema);
  await createPrint(schema);
}
