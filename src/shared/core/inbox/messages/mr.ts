export const mr = {
  notices: {
    offer: 'निरोप पाठवायला तयार आहे.',
    whatsApp: '{name} यांना WhatsApp करा',
  },
};
