import type { PaymentRow } from '../../../shared/core/payments/contract.ts';
import type { Db, Row } from '../../platform/db/tables.ts';

export type ProfileLabel = NonNullable<PaymentRow['profile']>;

/** By profile id, how to tell the profiles of these accounts apart. One that is not yet filled in has only its place. */
export async function labelProfiles(db: Db, accountIds: string[]): Promise<Map<string, ProfileLabel>> {
  const profiles = await db
    .selectFrom('profiles')
    .select(['id', 'accountId', 'name', 'draft'])
    .where('accountId', 'in', ['', ...new Set(accountIds)])
    .orderBy('createdAt')
    .execute();
  const counts = new Map<string, number>();
  return new Map(
    profiles.map(({ id, accountId, name, draft }) => {
      const position = (counts.get(accountId) ?? 0) + 1;
      counts.set(accountId, position);
      const answers: { name?: string } = JSON.parse(draft ?? '{}');
      return [id, { name: name || answers.name?.trim() || null, position }];
    }),
  );
}

/** A treasurer sees no profiles, so one is named only where its payer has several, or several payments. */
export async function readPaidFor(
  db: Db,
  payments: Row<'payments'>[],
): Promise<(payment: Row<'payments'>) => ProfileLabel | null> {
  const payerIds = ['', ...new Set(payments.map(({ accountId }) => accountId))];
  const withSeveral = new Set<string>();
  for (const table of ['payments', 'profiles'] as const) {
    const accounts = await db
      .selectFrom(table)
      .select('accountId')
      .where('accountId', 'in', payerIds)
      .groupBy('accountId')
      .having((eb) => eb.fn.countAll(), '>', 1)
      .execute();
    for (const { accountId } of accounts) withSeveral.add(accountId);
  }
  const toName = payments.filter(({ accountId }) => withSeveral.has(accountId));
  if (toName.length === 0) return () => null;
  // A profile that was handed over is now another account's.
  const owners = await db
    .selectFrom('profiles')
    .select('accountId')
    .where(
      'id',
      'in',
      toName.map(({ profileId }) => profileId),
    )
    .execute();
  const labels = await labelProfiles(
    db,
    owners.map(({ accountId }) => accountId),
  );
  return ({ accountId, profileId }) => (withSeveral.has(accountId) && labels.get(profileId)) || null;
}
