export const en = {
  home: {
    title: 'Home',
    welcome: 'Welcome to {association}',
    notices: 'Messages for you',
    dismiss: 'Dismiss',
    dismissNamed: 'Dismiss: {title}',
    earlier: '{count, plural, one {# earlier message} other {# earlier messages}}',
    adminLead:
      '{count, plural, =0 {Nothing is waiting for the committee.} one {# thing is waiting for the committee.} other {# things are waiting for the committee.}}',
    adminLink: 'Open the admin overview',
    card: {
      title: 'Matrimony',
      titleFor: 'Matrimony: {name}',
      fee: 'One-time fee',
      free: 'There is no fee.',
      noClaim: {
        status: 'Not registered',
        text: 'Register a profile to see the profiles of other families in our community.',
        action: 'Register for Matrimony',
      },
      paymentUnderReview: {
        status: 'Payment under review',
        text: 'Your payment is under review. A volunteer checks it against the bank statement. Meanwhile you can fill in the profile.',
        action: 'Fill in the profile',
      },
      paymentRejected: {
        status: 'Payment not confirmed',
        text: 'Your payment could not be confirmed.',
        action: 'Pay again',
      },
      paymentApproved: {
        status: 'Payment approved',
        text: 'Your payment is approved. Please register your matrimony profile.',
        action: 'Register the profile',
      },
      submitted: {
        status: 'Profile under review',
        text: 'Your profile is under review. Once the committee has read and approved it, you can view other profiles here.',
        action: 'Read my profile',
      },
      returned: {
        status: 'Change needed',
        text: 'The committee has returned your profile. Please change it and send it again.',
        action: 'Change the profile',
      },
      approved: {
        status: 'Profile approved',
        text: 'Your profile is shown to other families, and you can see theirs.',
        action: 'View Profiles',
      },
      suspended: {
        status: 'Profile suspended',
        text: 'Your profile is suspended. Please contact support.',
        action: 'Read my profile',
      },
      deleted: {
        status: 'Profile deleted',
        text: 'Your profile was deleted. Please contact support if you would like to register again.',
      },
    },
  },
} as const;
