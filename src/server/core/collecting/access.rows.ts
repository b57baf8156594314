import { books } from '../../../../test/support/access.ts';

const door = ['collector', ...books];

export const access = {
  'GET /api/admin/payer-search': [door, 200],
  'GET /api/admin/owed': [door, 200],
  'POST /api/admin/collections': [door, 400],
  'GET /api/admin/collections': [door, 400],
  'GET /api/admin/collections/{id}/receipt.pdf': [books, 200],
  'GET /api/admin/holdings': [door, 200],
  'GET /api/admin/holdings/{id}': [
    door,
    { collector: 200, treasurer: 404, secretaryAndTreasurer: 404, admin: 404 },
  ],
  'POST /api/admin/holdings/{id}/hand-ins': [books, 400],
  'POST /api/admin/hand-ins/{id}/undo': [books, 400],
};

export const prepare = ({ owner, collector }) => ({
  'collections/{id}': owner.paymentId,
  'holdings/{id}': collector.id,
});
