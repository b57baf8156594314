export const gu = {
  notices: {
    offer: 'મેસેજ મોકલવા માટે તૈયાર છે.',
    whatsApp: '{name}ને WhatsApp કરો',
    title: 'તમારા માટે મેસેજ',
    dismiss: 'હટાવો',
    dismissNamed: 'હટાવો: {title}',
    earlier: '{count, plural, other {અગાઉના # મેસેજ}}',
  },
};
