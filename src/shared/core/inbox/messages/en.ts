export const en = {
  notices: {
    offer: 'A message is ready to send.',
    whatsApp: 'WhatsApp {name}',
  },
} as const;
