export const gu = {
  notices: {
    offer: 'મેસેજ મોકલવા માટે તૈયાર છે.',
    whatsApp: '{name}ને WhatsApp કરો',
  },
};
