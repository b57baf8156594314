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
  },
};
