export const en = {
  letter: {
    news: 'There is news for you. Tap to see it.',
  },
  labels: {
    settings: {
      hasPush: 'Let members get notifications on their phones',
    },
  },
  errors: {
    pushOff: 'The association has not turned notifications on.',
    pushServiceUnknown:
      'This site cannot send notifications to this browser. Please try Chrome, Firefox, Safari or Edge.',
    pushKeysInvalid: 'The browser gave keys that cannot be used. Please turn notifications on again.',
  },
  push: {
    settings: {
      title: 'Phone notifications',
      summary: 'For members who read no email',
      hint: 'It is free, and each member chooses. Notifications go through the service of the browser’s maker: Google, Apple, Mozilla or Microsoft. It sees when one is sent and to which device, but cannot read it. The site must be on https.',
    },
    title: 'Notifications on this device',
    lead: 'Hear at once when there is news. A private matter shows only as “There is news for you”.',
    turnOn: 'Turn on notifications',
    turnOff: 'Turn off on this device',
    staysLoggedIn:
      'You will stay logged in here, so use your own phone. They come through your browser’s maker, who cannot read them.',
    isOn: 'They are on, until you log out or stay away for 30 days. From 9 pm to 8 am only a condolence is sent.',
    obstacles: {
      needsHomeScreen:
        'On an iPhone, first put this site on your home screen: tap Share, then “Add to Home Screen”. Open it from there, log in, and come back to this page. It needs iOS 16.4 or later.',
      unsupported:
        'This browser cannot show notifications. If you came from WhatsApp, open the site in Chrome.',
      refused:
        'Notifications are blocked for this site. Tap the sign beside the site’s address and allow them, then open this page again. On an iPhone, look under Settings, Notifications.',
      notAllowed: 'They are not on yet. Tap the button again, and choose Allow when the browser asks.',
      serviceFailed:
        'The browser could not reach its notification service. Check your connection and try again. A private window cannot get them.',
    },
    offer: {
      text: 'Would you like this device to tell you when there is news?',
      yes: 'Set it up',
      no: 'No, thanks',
    },
  },
} as const;
