import { printErrors } from './print.ts';
import { tableErrors } from './table-errors.ts';

/** By the code that the API gives. */
export const errors = {
  ...tableErrors,
  ...printErrors,

  // Any request
  taskTooLarge:
    'This needs more than the limit of {megabytes} MB of memory or {seconds} seconds. Nothing was changed. Please try a smaller part.',
  validation: 'Check the answers marked below.',
  badRequest: 'The request could not be read. Send a JSON object, with the content type application/json.',
  bodyTooLarge: 'The request is larger than the limit of {limit} kB.',
  notFound: 'This could not be found. It may have been deleted.',
  notSignedIn: 'No user is currently signed in.',
  notMember: 'The committee has not approved your registration yet.',
  notSubscribed: 'This needs an approved matrimony profile.',
  notAdmin: 'Only an admin can do this.',
  agreementNeeded: 'The privacy notice has changed. Please read it and agree first.',
  crossSite: 'This request came from another site, so it was refused.',
  tooManyTries: 'Too many tries. Please wait {minutes, plural, one {a minute} other {# minutes}}.',
  unavailable: 'The server cannot reach its storage just now. Nothing was changed. Please try again soon.',
  diskFull: "The server's disk is full, so nothing was saved. Please tell the committee.",
  unexpected: 'An error occurred. Please try again.',
  offline: 'The server could not be reached. Check your connection. What you typed is still here.',

  // Any field
  answerRequired: 'This needs an answer',
  choiceRequired: 'Choose one',
  valueInvalid: 'This value is not allowed',
  tooLong: 'Use {limit, number} characters or fewer',
  tooMany: 'The most allowed is {limit, number}',
  reasonRequired: 'Give a reason. The member will read it.',

  // Setup and settings
  notSetUp: 'This site has not been set up yet.',
  setupLinkInvalid: 'This setup link does not work. Start Aangan again, and open the link that it prints.',
  alreadySetUp: 'This association is already set up. Please log in.',
  associationNameRequired: "Enter the association's name",
  feeInvalid: 'Enter the fee in rupees, from 0 to 1,00,000',
  upiIdInvalid: 'Enter a UPI ID such as samaj@examplebank',
  wayToPayRequired: 'Enter a UPI ID or add a QR image, so that members can pay',
  minimumAgeInvalid: 'Enter a whole number from 18 to 60',
  timeZoneInvalid: 'Enter a time zone such as Asia/Kolkata',
  retentionInvalid: 'Enter a number of days from 30 to 3,650',
  termsOutdated: 'There is an even newer version. Please read it first.',
  termsUnchanged: 'Nothing was changed, so there is no new version to publish.',

  // Accounts
  nameRequired: 'Name is required',
  usernameRequired: 'Username is required',
  usernameInvalid: 'Username must be lowercase letters, max of 14 letters',
  usernameTaken: 'Username is already taken. Please choose another one.',
  phoneRequired: 'Phone number is required',
  phoneInvalid: 'Enter a mobile number of 10 digits, a landline with its STD code, or + and a country code',
  emailRequired: 'Email is required',
  emailInvalid: 'Enter a valid email format',
  emailInUse: 'Email is already in use. Please log in.',
  emailOfAnother: 'Another account has this email',
  emailExists: 'Email already exists. Please log in.',
  emailNeeded: 'Email is needed.',
  emailNotValid: 'Please enter a valid email address.',
  emailNotVerified: 'Please click the verification link that we sent to your email, then log in again.',
  passwordRequired: 'Password is required',
  passwordWeak:
    'Password must be at least 8 characters, one uppercase letter, one lowercase letter, one number, and one special character any (@$!%*?&#_)',
  passwordCommon: 'Too many people use this password. Choose one that is harder to guess.',
  confirmPasswordRequired: 'Confirm Password is required',
  passwordsDiffer: 'Passwords do not match',
  currentPasswordRequired: 'Current Password is required',
  newPasswordRequired: 'New Password is required',
  passwordsMustMatch: 'Passwords must match',
  mustBeMember: 'You must be a member of our community',
  phoneOrUsernameRequired: 'Phone or username is required',
  phoneShared: 'Several accounts have this phone number. Enter your username instead.',
  userNotFound: 'User not found. Please register now.',
  wrongPassword: 'Incorrect password. Please try again.',
  accountDeleted: 'Your access to this site is blocked. Please contact support.',
  linkInvalid: 'This link has expired or was already used. Please ask for a new one.',
  codeRequired: 'Enter the code from your authenticator app',
  wrongCode: 'This code is wrong, or was already used. Wait for the next one, and try again.',
  twoStepAlreadyOn: 'Two-step log-in is already on.',
  twoStepNeeded:
    'This association requires two-step log-in of its admins. Set it up to use the admin screens.',
  ownTwoStepFirst: 'Turn on two-step log-in for yourself first, under Settings',
  mailNotSet: 'This site cannot send email. Please contact the committee.',
  noEmail: 'Your account has no email address.',

  // Payments and profiles
  referenceInvalid:
    "Enter the 12-digit number that your app calls UPI reference, UTR or RRN. The app's longer transaction ID does not reach the bank statement.",
  referenceOrNoteRequired: 'Enter the UPI reference, or write a note about how you paid',
  alreadyClaimed: 'We already have your payment for this profile.',
  paymentDecided: 'This payment has already been decided.',
  paymentNotApproved: 'You can finish once the committee has approved your payment. Your answers are saved.',
  formClosed: 'This profile has already been sent to the committee.',
  basicRequired: 'All basic details are required',
  birthRequired: 'All birth details are required',
  professionalRequired: 'All professional details are required',
  familyRequired: 'All family details are required',
  tooYoung: 'You must be at least {age} years old to register',
  dateInvalid: 'Enter a real date, with all four digits of the year',
  timeInvalid: 'Enter a time such as 06:45 or 18:45',
  heightInvalid: 'Enter 3 to 8 feet, and 0 to 11 inches',
  incomeInvalid: 'Enter the income in lakhs, such as 7.5 for ₹7,50,000. Enter 0 for none.',
  declarationRequired: 'Tick the declaration to finish',
  fieldLocked: 'Only the committee can change this once a profile is approved',
  cursorInvalid: 'This page of the list is no longer valid. Start again from the first page.',

  kundliIncomplete: 'Give both the nakshatra and the pada from the kundli, or leave both empty',

  // Looking for a match
  profilePaused: 'This profile is paused or closed. Resume it on your home page to see other profiles.',
  ageInvalid: 'Enter an age from 18 to 100',
  rangeBackwards: 'The upper limit is below the lower one',
  tooManyPlaces: 'Name up to 10 places, with commas between',
  notShortlisted: 'Shortlist this profile first. Notes are kept with the shortlist.',
  interestExists: 'There is already an interest between you.',
  interestRefused: 'This family has said no, so you cannot write to them again. They can still write to you.',
  interestLapsed:
    'This interest has lapsed, since it had no answer for 30 days. Either family can send a new one.',
  interestChanged: 'This interest has already been answered, withdrawn or ended.',
  weeklyCapReached:
    'A profile can send {limit, plural, one {# interest} other {# interests}} in seven days. Please try again in a few days.',
  weeklyCapInvalid: 'Enter a whole number from 1 to 500',
  gotraListedTwice: '{spelling} stands on two lines. Keep all the spellings of one gotra on one line.',
  reportClosed: 'This report has already been closed.',
  profileNumberRequired: 'Enter a profile number such as 1042',
  profileNumberInvalid: 'Enter a profile number such as 1042, or leave it empty',
  tooManyProfiles: 'One account can manage up to {limit} profiles.',
  alreadyYours:
    'This profile is already in your account. The candidate must open the link while logged in to their own.',

  // The roll
  notJoinedYet:
    'You are on the roll, but have not joined this site yet. Open your invitation, or ask the committee for one.',
  needsInvitation: '{name} has not joined yet. Send them an invitation first.',
  alreadyJoined: '{name} has already joined.',
  alreadyEnrolled: '{name} is already on the roll with this phone number.',
  everyoneJoined: 'Everyone on the roll has joined.',
  mustAgree: 'Tick the box to go on',
  rollEntryGone: 'That person is no longer waiting on the roll. Please look again.',
  importOutdated: 'The roll has changed since the preview, so nothing was imported. Choose the file again.',
  importUndone: 'This import has already been undone.',
  rowRepeated: 'This is the same person as line {line}.',
  rowEmailRepeated: '{email} belongs to {name}, so it is left out here.',
  rowNameKnown:
    'A member has this name already ({contact}). If it is the same person, correct them in the user table first.',
  rowOfJoinedMember:
    'They have joined, so their name, phone and email stay as they are. Use Correct in the user table.',

  // The books
  paymentsOnly: 'Your admin rights are limited to payments.',
  amountInvalid: 'Enter an amount in rupees, up to 1,00,000',
  dayNotPast: 'Enter today or an earlier day',
  nothingDue: '{name} has no profile that still needs a payment.',
  refundTooLarge: 'A refund cannot be more than the {amount} that was paid',
  refundTooEarly: 'A refund cannot be earlier than the day on which the money arrived',
  creditTooSmall: 'Only {amount} of this credit is left, which does not cover the claim.',
  genderNotPaidFor:
    'The fee was paid for the other gender. If that was a mistake, please contact the committee.',

  // Photos
  photoRequired: 'Add at least one photo',
  noImages: 'You must upload at least one image before saving your profile.',
  tooManyPhotos: 'A profile can have up to {limit} photos. Remove one first.',
  somePhotosLeftOut:
    'A profile can have up to {limit} photos, so only {count, plural, one {the first was} other {the first # were}} added.',
  fileMissing: 'No file arrived. Send one file as multipart form data, in the field "{field}".',
  fileTooLarge: 'This file is larger than the limit of {limit} MB.',
  imageTooLarge: 'This picture has more than the limit of {limit} megapixels.',
  notAnImage: 'This file is not a picture that we can use. Choose a JPEG, PNG, WebP, AVIF or HEIC photo.',
  imageDamaged: 'This picture is damaged or incomplete. Choose it again, or choose another.',

  // Admins
  alreadyMember: 'User is already a member.',
  alreadyApproved: 'User is already approved.',
  cannotApproveUser: 'Cannot perform action',
  cannotPerform: 'Cannot perform action!',
  noDocument: 'This member has paid, but has no submitted profile to approve yet.',
  linkExpired: 'Link expired! Action has already been taken for this user.',
  actionTaken: 'User Approved: Action has already been taken for this user.',
  mayNotApprove: 'You do not have permission to approve users.',
  emailOrUsernameRequired: 'Enter an email or a username',
  noUserWithEmail: 'User with email {login} does not exist.',
  noUserWithUsername: 'User with username {login} does not exist.',
  onlyMembersAdmin: '{name} is still waiting for approval. Only a member can be made admin.',
  alreadyAdmin: '{name} is already an admin.',
  lastAdmin: 'The association must keep at least one admin. Make someone else an admin first.',
  otherAdminsAccount: "An admin's account can be changed only by that admin.",
  resetLinkForAdmin: 'A reset link cannot be made here for an admin. They can use Forgot password.',
  mailNotRetryable: 'Only a waiting or failed mail can be sent again.',

  // What a screen says when the server gave no cause
  registrationFailed: 'An error occurred. Please try again.',
  resetFailed: 'An error occurred. Please try again.',
  uploadFailed: 'Failed. Please try again.',
  tryAgain: 'Please try again.',
  removeAdminFailed: 'Failed to remove admin. Please try again.',
  addAdminFailed: 'Failed to add admin. Please try again.',
  approveUserFailed: 'Failed to approve user.',
  savePaymentFailed: 'Failed to save payment details. Please try again.',
  clearLogsFailed: 'Failed to clear logs. Please try again.',
  fetchLogsFailed: 'Error fetching logs',
} as const;

export type ErrorCode = keyof typeof errors;

/** The errors that have a heading of their own. */
export const errorTitles = {
  validation: 'There is a problem',
  notAdmin: 'Insufficient Permission',
  mayNotApprove: 'Insufficient Permission',
  emailExists: 'Unable to register',
  emailNotVerified: 'Email not verified',
  accountDeleted: 'Account Deleted',
  noImages: 'No images!',
  noDocument: 'No document',
  registrationFailed: 'Registration failed',
  resetFailed: 'Password Reset Failed',
  uploadFailed: 'Error!',
  tryAgain: 'Error!',
} as const satisfies Partial<Record<ErrorCode, string>>;

export function isErrorCode(code: string): code is ErrorCode {
  return Object.hasOwn(errors, code);
}

export function hasTitle(code: string): code is keyof typeof errorTitles {
  return Object.hasOwn(errorTitles, code);
}
