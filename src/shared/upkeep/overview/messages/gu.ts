export const gu = {
  overview: {
    title: 'એડમિન પેજ',
    waiting: '{count, number} બાકી',
    failed: '{count, number} નિષ્ફળ',
    clear: 'કંઈ બાકી નથી',
    chart: {
      title: 'મહિના મુજબ નોંધણી અને મંજૂરી',
      registered: 'નોંધણી',
      approved: 'મંજૂર',
      month: '{month}: {registered, number} નોંધણી, {approved, number} મંજૂર',
    },
  },
};
