export const en = {
  home: {
    title: 'Home',
    welcome: 'Welcome to {association}',
    adminLead:
      '{count, plural, =0 {Nothing is waiting for you.} one {# thing is waiting for the committee.} other {# things are waiting for the committee.}}',
    adminUnknown: 'What is waiting for the committee could not be loaded.',
    adminLink: 'Open the admin overview',
  },
} as const;
