export const en = {
  errors: {
    roleRequired: 'Choose at least one role.',
    onlyMembersAdmin: '{name} is still waiting for approval. Only a member can be made admin.',
    alreadyAdmin: '{name} is already an admin.',
    noLongerAdmin: '{name} is not an admin now. There is nothing left to do.',
    lastAdmin: 'The association must keep at least one admin. Make someone else an admin first.',
    removeAdminFailed: 'Failed to remove admin. Please try again.',
    addAdminFailed: 'Failed to add admin. Please try again.',
    emailOrUsernameRequired: 'Enter an email or a username',
  },
  admins: {
    title: 'Admins',
    search: 'Name, username or email',
    joinDate: 'Join Date',
    addedBy: 'Added By',
    login: 'Email or username',
    loginHint: 'They must already be a member.',
    add: 'Add Admin',
    named: '{name} ({login})',
    addConfirm: '{name} will be able to see every account and profile, and to do all that you can.',
    roles: 'Roles',
    rolesConfirm: '{name} will get these roles: {roles}.',
    change: 'Change roles',
    changeConfirm: '{name} will have the roles that are ticked here, and no others.',
    added: 'Admin added',
    removeConfirm: '{name} will no longer be an admin. They stay a member.',
    removed: 'Admin removed',
  },
  log: {
    admin: {
      added: '{name} was made an admin',
      rolesGiven: '{name} was given these roles: {fields}',
      limited: '{name} was made an admin for payments only',
      removed: '{name} is no longer an admin',
    },
  },
  mails: {
    rolesGiven: {
      subject: 'Your roles on the committee',
      text: '{admin} has given you these roles in {association}: {fields}.',
      action: 'Open the admin screens',
    },
    adminLimited: {
      subject: 'You are now an admin for payments',
      text: '{admin} has made you an admin of {association} for payments only.',
      action: 'Open the admin screens',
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
    roleChangedForAdmins: {
      subject: "{name}'s admin rights were changed",
      text: '{admin} has {role, select, admin {made {name} an admin with all rights} treasurer {made {name} an admin for payments only} some {given {name} these roles: {fields}} other {removed {name} from the admins}}.',
      action: 'See the admins',
    },
  },
  labels: {
    role: {
      admin: 'Admin',
      secretary: 'Secretary',
      treasurer: 'Treasurer',
    },
  },
  roleDescriptions: {
    admin: 'Everything, including roles, settings and backups.',
    secretary:
      'Approves members, keeps the family register, and publishes notices and events. Cannot see profiles or the account books.',
    treasurer:
      "Handles payments, dues, donations and the year's accounts. Sees members' names and phones, but no profiles.",
  },
  overview: {
    tiles: {
      admin: {
        title: 'Admin',
        text: '{count, number} on the committee',
      },
    },
    steps: {
      secondAdmin: {
        title: 'Add a second full admin',
        why: 'In case you lose your password',
      },
    },
  },
} as const;
