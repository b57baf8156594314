export const hi = {
  notices: {
    offer: 'एक संदेश भेजने के लिए तैयार है।',
    whatsApp: '{name} को WhatsApp करें',
  },
};
