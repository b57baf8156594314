export const mr = {
  overview: {
    title: 'ॲडमिन आढावा',
    waiting: '{count, number} बाकी',
    failed: '{count, number} अयशस्वी',
    clear: 'काही बाकी नाही',
    chart: {
      title: 'दर महिन्याची नोंदणी आणि मंजुरी',
      registered: 'नोंदणी',
      approved: 'मंजूर',
      month: '{month}: नोंदणी {registered, number}, मंजूर {approved, number}',
    },
    toDo: 'तुमची बाकी कामे',
    nothingToDo: 'तुमचे कोणतेही काम बाकी नाही.',
    checklist: {
      title: 'सुरुवातीची कामे',
      progress: '{total, number} पैकी {done, number} पूर्ण',
      done: 'झाले',
      putAway: 'ही यादी लपवा',
      isPutAway: 'लपवली. "माहिती" पानावरून ती परत आणता येते.',
    },
    groups: {
      members: 'सभासद',
      money: 'हिशोब',
      committee: 'साइटचे कामकाज',
    },
    off: {
      title: 'बंद असलेले भाग',
      lead: 'सभासदांना हे दिसत नाहीत.',
      choose: 'काय सुरू करायचे ते निवडा',
    },
  },
};
