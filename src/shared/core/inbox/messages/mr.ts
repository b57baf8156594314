export const mr = {
  notices: {
    offer: 'संदेश तयार आहे, पाठवू शकता.',
    whatsApp: '{name} यांना WhatsApp करा',
    title: 'तुमच्यासाठी संदेश',
    dismiss: 'काढा',
    dismissNamed: 'काढा: {title}',
    earlier: '{count, plural, one {आधीचा # संदेश} other {आधीचे # संदेश}}',
  },
};
