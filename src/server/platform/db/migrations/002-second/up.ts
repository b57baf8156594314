import type { Schema } from '../schema-builder.ts';
import { changeAccounts } from './accounts.ts';
import { changeMatchmaking } from './matchmaking.ts';
import { changeMessages } from './messages.ts';
import { changePayments } from './payments.ts';
import { changeProfiles } from './profiles.ts';
import { changeRoll } from './roll.ts';

export async function second(schema: Schema): Promise<void> {
  await changeAccounts(schema);
  await changeRoll(schema);
  await changeProfiles(schema);
  await changeMatchmaking(schema);
  await changePayments(schema);
  await changeMessages(schema);
}
