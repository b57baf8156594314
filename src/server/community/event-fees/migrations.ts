import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addFeeRefunds({ table }: Schema): Promise<void> {
  const paise = 'integer not null';
  await table('feeRefunds', { paymentId: belongsTo('payments'), refundablePaise: paise, keptPaise: paise }, [
    'paymentId',
  ]);
}
