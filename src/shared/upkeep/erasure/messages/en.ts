export const en = {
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
} as const;
