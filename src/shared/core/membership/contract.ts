import { z } from 'zod';
import { decision, sortBy, tablePage, tableQuery } from '../../platform/admin-tables.ts';
import { declared } from '../../platform/declared.ts';
import * as field from '../../platform/fields.ts';
import { limits } from '../../platform/limits.ts';
import type { Contract } from '../../platform/route.ts';
import { managesMembers, newAccountFields, passwordsMatch } from '../accounts/contract.ts';

const registration = z
  .object({
    ...newAccountFields,
    ...field.inLanguage.shape,
    isCommunityMember: z.literal(true, 'mustBeMember'),
  })
  .check(passwordsMatch);

const statuses = { incoming: 'incoming', member: 'member', ...declared('userStatuses') } as const;

const userRow = z.object({
  id: z.string(),
  name: z.string(),
  username: z.string(),
  email: z.string().nullable(),
  emailConfirmed: z.boolean(),
  phone: z.string(),
  registeredAt: z.string(),
  status: z.enum(statuses),
  isAdmin: z.boolean(),
  hasTwoStep: z.boolean(),
  version: z.string().describe('Of the name, username, e-mail and phone, for a correction'),
  hasJoined: z.boolean().describe('False for someone on the roll who has not used an invitation'),
  isClosed: z.boolean().optional().describe('Its owner has died. Only its own page shows such an account.'),
  rollEntries: z
    .array(
      z.object({
        id: z.string(),
        name: z.string(),
        phone: z.string(),
        email: z.string().nullable(),
        headName: z.string().nullable(),
        area: z.string().nullable(),
        isLikely: z.boolean(),
        isNamesake: z.boolean().describe('They share only the name'),
      }),
    )
    .describe('For an incoming account: those on the roll with its phone or e-mail, or else its name'),
  ...declared('userFields'),
  removedBefore: z
    .boolean()
    .describe(
      'The e-mail, phone or username is that of an account that was removed, or erased while suspended',
    ),
});
export type UserRow = z.infer<typeof userRow>;

const usersQuery = tableQuery.extend({
  status: z.enum({ ...statuses, notJoined: 'notJoined' }).optional(),
  sort: sortBy('id', 'name', 'email', 'phone', 'status'),
});
export type UsersQuery = z.infer<typeof usersQuery>;

const member = z.object({
  id: z.string(),
  name: z.string(),
  phone: z.string(),
  rows: z.array(userRow).describe('Its rows of the user table. Empty without the permission for that table.'),
});
export type Member = z.infer<typeof member>;

export const membershipContract = {
  'POST /api/registrations': {
    access: 'public',
    queue: 'passwords',
    summary: 'Register, and be signed in unless the address must be confirmed first',
    body: registration,
    response: z.object({ id: z.string(), signedIn: z.boolean() }),
  },
  'GET /api/admin/accounts': {
    ...managesMembers,
    summary: 'The user table, with those who wait first',
    query: usersQuery,
    response: tablePage(userRow),
  },
  'GET /api/admin/accounts/{id}': {
    ...managesMembers,
    summary: 'One account',
    response: userRow,
  },
  'GET /api/admin/members/{id}': {
    access: 'admin',
    permission: 'members.view',
    summary: "The head of a member's page, for someone who stands in one of the caller's tables",
    response: member,
  },
  'POST /api/admin/accounts/{id}/approve': {
    ...managesMembers,
    summary: 'Make an incoming account a member',
    body: z.object({
      rollEntryId: field.id
        .nullable()
        .optional()
        .describe('The entry to join it with, or null for none. By default the likely one.'),
    }),
    response: decision,
  },
  'POST /api/admin/approvals': {
    ...managesMembers,
    summary: 'Approve several accounts. Those that no longer wait are passed over.',
    body: z.object({ ids: z.array(field.id).min(1).max(limits.rowsPerPage) }),
    response: decision,
  },
} satisfies Contract;
