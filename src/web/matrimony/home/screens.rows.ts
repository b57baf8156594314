export const rows = {
  '/': [
    ...[
      'claimed',
      'rejected',
      'paid',
      'submitted',
      'returned',
      'groom',
      'suspended',
      'deleted',
      'parent',
    ].map((who) => ({ name: `home-${who}`, who })),
  ],
};
