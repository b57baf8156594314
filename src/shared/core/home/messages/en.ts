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
    adminUnknown: 'What is waiting for the committee could not be loaded.',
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
      paymentRefunded: {
        status: 'Fee refunded',
        text: 'The committee has paid your fee back. To register a profile, the fee is due again.',
        action: 'Pay again',
      },
      paymentCancelled: {
        status: 'Payment cancelled',
        text: 'The committee has cancelled its record of your payment. To register a profile, the fee is due again.',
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
      onHold: {
        status: 'On hold',
        text: 'Another profile of this account is suspended. Until the committee lifts that, you cannot see the profiles of other families, and no interest can be sent or received.',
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
