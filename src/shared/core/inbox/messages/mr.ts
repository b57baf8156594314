export const mr = {
  notices: {
    offer: 'निरोप पाठवायला तयार आहे.',
    whatsApp: '{name} यांना WhatsApp करा',
    title: 'तुमच्यासाठी निरोप',
    dismiss: 'काढा',
    dismissNamed: 'काढा: {title}',
    earlier: '{count, plural, one {आधीचा # निरोप} other {आधीचे # निरोप}}',
  },
};
