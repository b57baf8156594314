import { addRefundOwed } from '../../../../test/support/event-fees.ts';

export const tables = {
  feeRefunds: { inFile: (file) => file.feeRefunds, holds: { refundablePaise: 20_000 } },
};

export async function personWithRows(site) {
  return (await addRefundOwed(site)).member;
}
