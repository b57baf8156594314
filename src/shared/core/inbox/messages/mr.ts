export const mr = {
  notices: {
    offer: 'सूचना तयार आहे, पाठवू शकता.',
    whatsApp: '{name} यांना WhatsApp करा',
    title: 'तुमच्यासाठी संदेश',
    dismiss: 'काढा',
    dismissNamed: 'काढा: {title}',
    earlier: '{count, plural, one {आधीची # सूचना} other {आधीच्या # सूचना}}',
  },
};
