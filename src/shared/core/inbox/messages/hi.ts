export const hi = {
  notices: {
    offer: 'एक संदेश भेजने के लिए तैयार है।',
    whatsApp: '{name} को WhatsApp करें',
    title: 'आपके लिए संदेश',
    dismiss: 'हटाएँ',
    dismissNamed: 'हटाएँ: {title}',
    earlier: '{count, plural, one {# पुराना संदेश} other {# पुराने संदेश}}',
  },
};
