export const en = {
  erasure: {
    kept: 'A sealed record (name, email, phone, IP address, dates and consents) and the log stay for {days, number} days. Payments stay in the books. Automatic backups hold erased details for 30 days at most.',
    account: {
      action: 'Delete Account',
      lead: 'This process cannot be undone',
      confirm:
        'The account of {name} will be erased at once, with its profiles and photos, and taken off every shortlist.',
      done: 'Account has been deleted successfully',
      removed: 'User been deleted successfully',
    },
    profile: {
      suspended:
        'This profile is suspended. If you delete it, the committee is told, and any other approved profile of yours is suspended in its place.',
      action: 'Delete Matrimony Profile',
      unfinished: 'Erases the profile that you have not finished. You stay a member.',
      lead: 'Erases the profile of {name} and its photos. You stay a member.',
      confirm:
        'The matrimony profile of {name} will be erased at once, with its photos, and taken off every shortlist.',
      done: 'Matrimony Profile Deleted successfully',
    },
    restart: {
      confirm: '{name} will be able to register a matrimony profile again.',
      newFee: 'Ask for the fee again',
      done: 'They can start again',
      feeHint:
        'Unticked, a fee that was paid still counts. One that was not paid, or was refunded, stays due: a waiver is recorded under Payments.',
    },
  },
  log: {
    account: {
      downloaded: '{name} downloaded their data',
      deleted: '{name} deleted their account',
      removed: "{name}'s account was removed",
    },
    profile: {
      deleted: "{name}'s profile was deleted",
      restarted:
        '{name} may start a profile again, {fee, select, due {with a new fee} unpaid {with the fee still due} underReview {with the payment still under review} other {without a new fee}}',
    },
  },
  mails: {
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
      text: 'The committee has opened the matrimony form for you again. {fee, select, due {The fee is payable again.} unpaid {The fee is still due.} underReview {Your payment is still under review.} other {There is no new fee.}}',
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
    adminAccountDeleted: {
      subject: "An admin's account was deleted: {name}",
      text: '{kind, select, accountRemoved {{admin} has removed the account of {name}, who was an admin.} other {{name}, who was an admin, has deleted their own account.}}',
      action: 'See the admins',
    },
  },
  errors: {
    ownAccountUnderSettings: 'Your own account is deleted under Settings, with your password.',
  },
} as const;
