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
    toDo: 'તમારાં બાકી કામ',
    nothingToDo: 'તમારું કોઈ કામ બાકી નથી.',
    checklist: {
      title: 'શરૂઆતનાં કામ',
      progress: '{total, number}માંથી {done, number} પૂરાં',
      done: 'થઈ ગયું',
      putAway: 'આ યાદી છુપાવો',
      isPutAway: 'છુપાવી દીધી. "માહિતી" પરથી પાછી લાવી શકાય.',
    },
    groups: {
      members: 'સભ્યો',
      money: 'હિસાબ',
      committee: 'સાઇટનું કામકાજ',
    },
    off: {
      title: 'બંધ રાખેલા ભાગ',
      lead: 'સભ્યોને આ દેખાતા નથી.',
      choose: 'શું ચાલુ કરવું તે પસંદ કરો',
    },
  },
};
