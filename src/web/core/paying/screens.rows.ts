export const rows = {
  '/pay': [{ name: 'pay-and-receipts', who: 'member' }],
};
