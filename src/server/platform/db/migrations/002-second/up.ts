import { changeAccounts } from '../../../../core/accounts/migrations.ts';
import { changeMessages } from '../../../../core/logs/migrations.ts';
import { changePayments } from '../../../../core/payments/migrations.ts';
import { changeRoll } from '../../../../core/roll/migrations.ts';
import { changeMatchmaking } from '../../../../matrimony/interests/migrations.ts';
import { changeProfiles } from '../../../../matrimony/profiles/migrations.ts';
import type { Schema } from '../schema-builder.ts';

export async function second(schema: Schema): Promise<void> {
  await changeAccounts(schema);
  await changeRoll(schema);
  await changeProfiles(schema);
  await changeMatchmaking(schema);
  await changePayments(schema);
  await changeMessages(schema);
}
