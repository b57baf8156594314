import { z } from 'zod';
import {
  fieldValuesInput,
  householdInput,
  newPersonInput,
  personInput,
  relationInput,
} from '../../core/people/inputs.ts';
import { filledField, householdView, personView } from '../../core/people/views.ts';
import { invitation } from '../../core/roll/contract.ts';
import { decision, tablePage, tableQuery } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';

/** What a family may ask of the committee: to add someone, to erase them, or to send their invitation. */
const requestKinds = ['addition', 'erasure', 'invitation'] as const;
export type RequestKind = (typeof requestKinds)[number];

const kind = z.enum(requestKinds);
const text = z.string().nullable();

const family = z.object({
  me: personView,
  household: householdView.nullable(),
  relatives: z
    .array(z.object({ kind: z.enum(['parent', 'spouse']), name: z.string() }))
    .describe("The caller's parents and spouse in other households"),
  requests: z.array(z.object({ personId: z.string(), kind })),
  isCheckDue: z.boolean(),
  childrenToConsentFor: z.array(z.string()).describe("The ids of the caller's children who lack a consent"),
});
export type Family = z.infer<typeof family>;

const member = z.object({
  person: personView,
  household: householdView.nullable(),
  fields: z.array(filledField).describe("The committee's own fields that are for the family"),
  fieldsVersion: z.string(),
  isMe: z.boolean(),
  mayEdit: z.boolean(),
  guardianName: text.describe('Who consented to a child being recorded'),
  lacksConsent: z.boolean(),
  requests: z.array(z.object({ kind, mayWithdraw: z.boolean() })),
});
export type Member = z.infer<typeof member>;

const likelyEntry = z.object({
  id: z.string(),
  name: z.string(),
  birthDate: text,
  phone: text,
  householdNumber: text,
  mayMerge: z.boolean().describe('It is of someone living, who is in no other household'),
});
export type LikelyEntry = z.infer<typeof likelyEntry>;

const request = z.object({
  id: z.string(),
  kind,
  person: personView,
  householdNumber: text,
  askedBy: text,
  isOwn: z.boolean().describe('The person asked, as they deleted their account'),
  guardianName: text,
  createdAt: z.string(),
  likely: z.array(likelyEntry),
  isFormerMember: z.boolean(),
});
export type FamilyRequest = z.infer<typeof request>;

const forCommittee = { access: 'admin', permission: 'register.manage' } as const;

export const familyContract = {
  'GET /api/family': {
    access: 'member',
    summary: "The caller's own entry and household",
    response: family,
  },
  'POST /api/family': {
    access: 'member',
    summary: 'Start a household, with the caller as its head',
    body: householdInput,
  },
  'PATCH /api/family': {
    access: 'member',
    summary: "Correct the caller's household",
    body: householdInput.extend({ version: field.version }),
  },
  'POST /api/family/check': {
    access: 'member',
    summary: 'Say that the household is still right',
    body: z.object({
      consentFor: z
        .array(field.id)
        .max(50)
        .default([])
        .describe('Those of `childrenToConsentFor` who were shown'),
    }),
  },
  'POST /api/family/people': {
    access: 'member',
    summary: 'Add someone to the household, who then waits for the committee',
    body: newPersonInput,
    response: z.object({ id: z.string() }),
  },
  'GET /api/family/people/{id}': {
    access: 'member',
    summary: 'The caller, or someone in their household',
    response: member,
  },
  'PATCH /api/family/people/{id}': {
    access: 'member',
    summary: "Correct one's own entry, or that of someone in the household who has no log-in",
    body: personInput.partial().extend({
      relation: relationInput.optional(),
      fields: fieldValuesInput,
      version: field.version,
      fieldsVersion: field.version,
    }),
  },
  'POST /api/family/people/{id}/consent': {
    access: 'member',
    summary: 'Consent, as their parent or guardian, to a child being in the register',
  },
  'POST /api/family/people/{id}/invitation': {
    access: 'member',
    summary: 'Invite an adult of the household. The answer is null where the committee is asked to do it.',
    response: z.object({ invitation: invitation.nullable() }),
  },
  'POST /api/family/people/{id}/erasure': {
    access: 'member',
    summary: 'Ask the committee to erase someone in the household who has no log-in',
  },
  'POST /api/family/people/{id}/withdrawal': {
    access: 'member',
    summary: 'Take back what was asked about someone. An addition is erased.',
    body: z.object({ kind }),
  },

  'GET /api/admin/family-requests': {
    ...forCommittee,
    summary: 'What families have asked, oldest first',
    query: tableQuery.pick({ page: true }).extend({ person: field.id.optional() }),
    response: tablePage(request),
  },
  'POST /api/admin/family-requests/{id}/confirm': {
    ...forCommittee,
    summary: 'Confirm an addition, or erase the entry',
    body: z.object({ sameAs: field.id.optional().describe('The entry that the addition is merged into') }),
    response: decision,
  },
  'POST /api/admin/family-requests/{id}/invitation': {
    ...forCommittee,
    summary: 'Make the invitation that a family asked for',
    response: invitation,
  },
  'POST /api/admin/family-requests/{id}/decline': {
    ...forCommittee,
    summary: 'Decline, with a reason for the family. An addition is erased.',
    body: field.reason,
    response: decision,
  },
} satisfies Contract;
