import { printLog } from './print.ts';

/** The action log stores one of these codes with its values. */
export const log = {
  association: {
    created: '{name} was set up',
    changed: 'Settings changed: {fields}',
    qrChanged: 'The QR image was replaced',
    qrRemoved: 'The QR image was removed',
    logoChanged: 'The logo was replaced',
    logoRemoved: 'The logo was removed',
  },
  terms: { published: 'Version {version} of the privacy notice and terms was published' },
  account: {
    registered: '{name} registered',
    emailConfirmed: '{name} confirmed their email',
    passwordChanged: '{name} changed their password',
    passwordReset: '{name} reset their password',
    twoStepOn: '{name} turned on two-step log-in',
    twoStepOff: "{name}'s two-step log-in was turned off",
    recoveryCodeUsed: '{name} logged in with a recovery code',
    resetLinkMade: 'A reset link was made for {name}',
    corrected: "{name}'s account was corrected: {fields}",
    downloaded: '{name} downloaded their data',
    deleted: '{name} deleted their account',
    removed: "{name}'s account was removed",
  },
  member: { approved: '{name} was approved as a member' },
  admin: {
    added: '{name} was made an admin',
    limited: '{name} was made an admin for payments only',
    removed: '{name} is no longer an admin',
  },
  payment: {
    claimed: '{name} claimed a payment of {amount}',
    waived: "{name}'s fee was waived: {reason}",
    refunded: '{amount} was refunded to {name}: {reason}',
    cancelled: "{name}'s payment of {amount} was cancelled: {reason}",
    free: '{name} began a profile, with no fee due',
    approved: "{name}'s payment of {amount} was approved",
    rejected: "{name}'s payment of {amount} was rejected: {reason}",
  },
  profile: {
    submitted: '{name} submitted a profile',
    approved: "{name}'s profile was approved",
    returned: "{name}'s profile was returned: {reason}",
    suspended: "{name}'s profile was suspended: {reason}",
    unsuspended: "{name}'s profile was unsuspended",
    edited: "{name}'s profile was edited: {fields}",
    photoAdded: "A photo was added to {name}'s profile",
    photoRemoved: "A photo was removed from {name}'s profile",
    deleted: "{name}'s profile was deleted",
    checked:
      "{name}'s profile was looked over: phone {phone, select, true {checked} other {not checked}}, ID {id, select, true {seen} other {not seen}}",
    contactsOpened: '{name} opened the contact details of profile {number}',
    availability:
      '{name} {availability, select, open {resumed profile {number}} paused {paused profile {number}} engaged {closed profile {number} as engaged} other {closed profile {number} as married}}',
    pausedWhileAway: 'Profile {number} was paused, since {name} did not confirm it',
    handoverOffered: "A link was made for the candidate to take over {name}'s profile {number}",
    takenOver: '{name} took over profile {number} from {from}',
    restarted: '{name} may start a profile again, {fee, select, due {with} other {without}} a new fee',
  },
  report: {
    made: '{name} reported profile {number}',
    closed: 'A report on profile {number} was closed: {reason}',
  },
  print: printLog,
  statement: {
    read: 'A bank statement was read. Credits: {credits, number}. Newly matched: {matched, number}.',
    attached: "A credit of {amount} was attached by hand to {name}'s claim",
  },
  roll: {
    imported: 'A roll was imported: {added, number} added, {changed, number} changed',
    undone: 'An import was undone: {removed, number} removed, {restored, number} restored',
    enrolled: '{name} was enrolled',
    invited: 'An invitation was made for {name}',
    invitationsMailed: 'Invitations were mailed: {count, number}',
    slipsPrinted: 'Invitation slips were made: {count, number}',
    joined: '{name} joined by invitation',
    merged: '{name} was joined with the roll entry {entry}',
    exported:
      'The {kind, select, members {members} profiles {profiles} other {payments}} were exported as {format}',
  },
  backup: { downloaded: 'A backup was downloaded' },
  logs: { cleared: 'The log was cleared' },
  mail: { retried: 'A mail to {name} was queued again', tested: 'A test mail was queued' },
} as const;

export type LogCode = {
  [Area in keyof typeof log]: `${Area}.${keyof (typeof log)[Area] & string}`;
}[keyof typeof log];
