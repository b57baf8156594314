export const en = {
  errors: {
    unsubscribeLinkInvalid:
      'This link is incomplete, or its account is gone. Open it again from the email, or log in and choose under Settings.',
  },
  broadcasts: {
    title: 'News and reminders',
    lead: 'Choose what reaches you, and how',
    byMail: 'By email',
    sentTo: 'Sent to {email}. Emails about your own account always come.',
    noEmail: 'Your account has no email address. <add>Add one</add> to get these.',
    saved: 'Your choice is saved',
    nothing: 'The association sends no news by email or to phones at present.',
    stop: {
      title: 'Emails from the association',
      isOn: 'You get these by email.',
      isOff: 'You no longer get these by email.',
      submit: 'Stop these emails',
      undo: 'Undo: send them again',
      others: 'Members choose the rest under <settings>Settings</settings>.',
    },
  },
} as const;
