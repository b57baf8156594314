export const en = {
  notices: {
    offer: 'A message is ready to send.',
    whatsApp: 'WhatsApp {name}',
    title: 'Messages for you',
    dismiss: 'Dismiss',
    dismissNamed: 'Dismiss: {title}',
    earlier: '{count, plural, one {# earlier message} other {# earlier messages}}',
  },
} as const;
