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
  },
  log: {
    account: {
      downloaded: '{name} downloaded their data',
      deleted: '{name} deleted their account',
      removed: "{name}'s account was removed",
    },
  },
  mails: {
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
