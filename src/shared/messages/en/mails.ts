/** Each is sent as a mail. One about a member's own account is also shown on their home page. */
export const mails = {
  welcome: {
    subject: 'Welcome to {association}',
    text: 'We have your registration. A member of the committee will look at it, and we will write again once it is approved. Please confirm that this is your email address.',
    action: 'Confirm my email',
  },
  confirmEmail: {
    subject: 'Confirm your email address',
    text: 'Please confirm that this is your email address at {association}. The link works for 7 days.',
    action: 'Confirm my email',
  },
  userWaiting: {
    subject: '{name} is waiting for approval',
    text: '{name} has registered, with the phone number {phone}. Opening the link changes nothing: you decide on the page.',
    action: 'Review the registration',
  },
  memberApproved: {
    subject: 'Your membership is approved',
    text: 'The committee has approved your registration. You are now a member of {association}.',
    action: 'Open my home page',
  },
  paymentWaiting: {
    subject: '{name} has sent the fee',
    text: "{name} says that they have sent {amount}. Please check it against the bank's statement.",
    action: 'Review the payment',
  },
  paymentApproved: {
    subject: 'Your payment is approved',
    text: 'The committee has confirmed your payment of {amount}. Your receipt is under Settings.',
    action: 'Register the profile',
  },
  paymentRejected: {
    subject: 'Your payment could not be confirmed',
    text: 'The committee could not confirm your payment of {amount}. The reason: {reason}',
    action: 'Open my home page',
  },
  feeWaived: {
    subject: 'Your fee is waived',
    text: 'The committee has waived the matrimony fee for you. The reason: {reason}',
    action: 'Open my home page',
  },
  paymentRefunded: {
    subject: 'A refund was recorded',
    text: 'The committee has paid {amount} back to you. The reason: {reason}',
    action: 'Open my home page',
  },
  paymentCancelled: {
    subject: 'A payment was cancelled',
    text: 'The committee has cancelled its record of your payment of {amount}. The reason: {reason}',
    action: 'Open my home page',
  },
  upiIdChanged: {
    subject: 'The UPI ID was changed',
    text: "{admin} has changed the association's UPI ID from {from} to {to}. If the committee did not agree to this, act at once.",
    action: 'Open my home page',
  },
  qrChanged: {
    subject: 'The payment QR image was changed',
    text: '{admin} has changed the QR image by which members pay. If the committee did not agree to this, act at once.',
    action: 'Open my home page',
  },
  invitation: {
    subject: 'You are invited to {association}',
    text: 'You are on the roll of {association}. Open the link to choose a password. Your username is {username}. The link is for you alone, and works once within 90 days.',
    action: 'Choose my password',
  },
  adminLimited: {
    subject: 'You are now an admin for payments',
    text: '{admin} has made you an admin of {association} for payments only.',
    action: 'Open the admin screens',
  },
  profileWaiting: {
    subject: 'A profile from {name} is waiting for approval',
    text: '{name} has submitted a matrimony profile. Opening the link changes nothing: you read the profile and decide on the page.',
    action: 'Review the profile',
  },
  profileApproved: {
    subject: 'Congratulation',
    text: 'Your matrimony profile is approved. Other families of {association} can now see it, and you can see theirs.',
    action: 'View profiles',
  },
  profileReturned: {
    subject: 'Your profile needs a change',
    text: 'The committee has returned your matrimony profile. The reason: {reason}',
    action: 'Change the profile',
  },
  profileSuspended: {
    subject: 'Your profile is suspended',
    text: 'The committee has suspended your matrimony profile. The reason: {reason}',
    action: 'Open my home page',
  },
  profileUnsuspended: {
    subject: 'Your profile is shown again',
    text: 'The committee has lifted the suspension of your matrimony profile.',
    action: 'View profiles',
  },
  profileEdited: {
    subject: 'The committee changed your profile',
    text: '{admin} has changed the details or photos of your matrimony profile.',
    action: 'Open my home page',
  },
  profileDeleted: {
    subject: 'Your profile was deleted',
    text: 'The committee has deleted your matrimony profile. Its details and photos are erased.',
    action: 'Open my home page',
  },
  suspendedProfileDeleted: {
    subject: 'A suspended profile was deleted',
    text: '{name} has deleted profile {number}, which was suspended.{count, plural, =0 {} one { Their other profile is suspended in its place, until an admin unsuspends it.} other { Their # other profiles are suspended in its place, until an admin unsuspends them.}}',
    action: 'See suspended profiles',
  },
  profileRestarted: {
    subject: 'You can register a profile again',
    text: 'The committee has opened the matrimony form for you again. {fee, select, due {The fee is payable again.} other {There is no new fee.}}',
    action: 'Open my home page',
  },
  profileChecked: {
    subject: "The committee's marks on your profile",
    text: 'On the profile of {candidate}, the phone is now {phone, select, true {marked as checked} other {not marked}}, and the ID is {id, select, true {marked as seen} other {not marked}}.',
    action: 'Open my home page',
  },
  interestReceived: {
    subject: 'A family is interested in {candidate}',
    text: 'Profile {number} has sent an interest for {candidate}. Please answer within 30 days.',
    action: 'See the interest',
  },
  interestAccepted: {
    subject: 'Your interest is accepted',
    text: 'Profile {number} has accepted the interest from {candidate}. You can now see their contact details.',
    action: 'See their profile',
  },
  interestDeclined: {
    subject: 'An answer to your interest',
    text: 'The family of profile {number} thanks you for your interest, and will not be taking it further. They wish {candidate} well.',
    action: 'See my interests',
  },
  interestEnded: {
    subject: 'An accepted interest has ended',
    text: 'The family of profile {number} will not be taking things further. They wish {candidate} well. Please do not contact them again.',
    action: 'See my interests',
  },
  reportWaiting: {
    subject: 'Profile {number} was reported',
    text: 'A member has reported profile {number}. Please look at it today: some complaints must be acted on within hours, and all within 7 days.',
    action: 'See the report',
  },
  reportNeedsAdmin: {
    subject: 'Another admin is needed',
    text: 'A report is waiting that only another admin may read. Please add another admin today.',
    action: 'Add an admin',
  },
  reportReceived: {
    subject: 'We have your report',
    text: 'The committee has your report on profile {number}, and will tell you what it does. That family is not told who reported them.',
    action: 'Open my home page',
  },
  reportClosed: {
    subject: 'An answer to your report',
    text: 'The committee has looked into your report on profile {number}. Its answer: {reason}',
    action: 'Open my home page',
  },
  stillLooking: {
    subject: 'Is {candidate} still looking?',
    text: 'You have been away for six months. Please confirm on your home page within {days, number} days that the profile of {candidate} should still be shown. Otherwise we will pause it.',
    action: 'Confirm on my home page',
  },
  pausedWhileAway: {
    subject: 'The profile of {candidate} is paused',
    text: 'We did not hear from you, so the profile of {candidate} is no longer shown. Nothing is lost, and you can resume it at any time.',
    action: 'Open my home page',
  },
  handoverOffered: {
    subject: '{candidate} may take over their profile',
    text: '{admin} has made a link with which {candidate} can move the profile into their own account.',
    action: 'Open my home page',
  },
  profileTakenOver: {
    subject: 'The profile of {candidate} has moved',
    text: 'The profile of {candidate} is now in the account of {name}. If this is a mistake, please contact the committee at once.',
    action: 'Open my home page',
  },
  accountRemoved: {
    subject: 'Your account was removed',
    text: 'The committee of {association} has removed your account. If you think this is a mistake, please contact them.',
    action: 'Get help',
  },
  accountDeleted: {
    subject: 'Your account is deleted',
    text: 'As you asked, your account at {association} is deleted, with its profiles and photos.',
    action: 'Get help',
  },
  accountCorrected: {
    subject: 'Your account details were changed',
    text: '{admin} has changed these details of your account: {fields}. If you did not ask for this, please contact the committee.',
    action: 'See my details',
  },
  accountCorrectedForAdmins: {
    subject: "{name}'s account details were changed",
    text: "{admin} has changed these details of {name}'s account: {fields}.",
    action: 'See the log',
  },
  passwordReset: {
    subject: 'Reset your password',
    text: 'Use this link to choose a new password at {association}. It works once, for one hour. If you did not ask for it, you can ignore it.',
    action: 'Choose a new password',
  },
  passwordChanged: {
    subject: 'Your password was changed',
    text: 'The password of your account was changed. If that was not you, please contact the committee at once.',
    action: 'Get help',
  },
  twoStepOn: {
    subject: 'Two-step log-in is on',
    text: 'Logging in to your account now needs a code from an authenticator app. If that was not you, please contact the committee at once.',
    action: 'See my log-in settings',
  },
  twoStepOff: {
    subject: 'Two-step log-in is off',
    text: 'Your password alone now lets you in. If you did not ask for this, please contact the committee at once.',
    action: 'See my log-in settings',
  },
  recoveryCodeUsed: {
    subject: 'A recovery code was used',
    text: 'Someone logged in to your account with a recovery code. You have {left, number} left. If that was not you, change your password at once.',
    action: 'See my log-in settings',
  },
  backupDownloaded: {
    subject: '{admin} downloaded a backup',
    text: "{admin} has downloaded a backup, which holds every member's details and photos.",
    action: 'See the log',
  },
  resetLinkMade: {
    subject: 'A password reset link was made for you',
    text: '{admin} has made a link with which your password can be reset. If you did not ask for it, please contact the committee.',
    action: 'Get help',
  },
  resetLinkMadeForAdmins: {
    subject: 'A password reset link was made for {name}',
    text: "{admin} has made a link with which {name}'s password can be reset.",
    action: 'See the log',
  },
  adminAdded: {
    subject: 'You are now an admin',
    text: '{admin} has made you an admin of {association}.',
    action: 'Open the admin screens',
  },
  adminRemoved: {
    subject: 'You are no longer an admin',
    text: '{admin} has removed you from the admins of {association}. You are still a member.',
    action: 'Open my home page',
  },
  test: {
    subject: 'Test mail from {association}',
    text: 'This mail reached you, so the mail settings work.',
    action: 'See the mail queue',
  },
} as const;

export type MailCode = keyof typeof mails;

export const letter = {
  greeting: 'Namaste {name},',
  contact: 'Questions? Call {phone} or write to {email}.',
  handover:
    'This link moves your matrimony profile at {association} into your own account. Register first, if you have no account. It works once, for 7 days.',
  suspendedAfterReport: 'The committee is looking into a complaint about this profile.',
  suspensionPassedOn: 'Profile {number} of this account was deleted while it was suspended.',
  reportedProfileSuspended: 'The profile has been suspended.',
  serverOperator: 'The person who runs the server',
} as const;
