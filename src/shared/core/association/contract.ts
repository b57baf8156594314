import { z } from 'zod';
import { gotraRules } from '../../matrimony/matching/matching.ts';
import { isTimeZone } from '../../platform/dates.ts';
import * as field from '../../platform/fields.ts';
import { limits } from '../../platform/limits.ts';
import type { Contract } from '../../platform/route.ts';
import { isUpiId } from './upi.ts';

const minimumAge = field.typedNumber(field.isWholeBetween(limits.youngestAge, 60), 'minimumAgeInvalid');

export const settingsInput = z.object({
  name: field.shortText('associationNameRequired'),
  contactEmail: field.email(),
  contactNumber: field.phone(),
  feePaise: field.paise(0, 'feeInvalid'),
  feeFemalePaise: z
    .preprocess(
      (fee: number | string | null) => (fee === '' ? null : fee),
      field.paise(0, 'feeInvalid').nullable(),
    )
    .describe("For a woman's profile. Null is the same fee."),
  upiId: field.optionalShortText.refine((text) => text === '' || isUpiId(text), 'upiIdInvalid'),
  offerUpiApp: z.boolean(),
  minimumAgeMale: minimumAge,
  minimumAgeFemale: minimumAge,
  timeZone: field.shortText().refine(isTimeZone, 'timeZoneInvalid'),
  mission: field.optionalLongText(),
  vision: field.optionalLongText(),
  grievanceName: field.optionalShortText,
  grievanceEmail: field.optionalEmail,
  grievancePhone: field.optionalPhone,
  requireConfirmedEmail: z.boolean(),
  requireTwoStepOfAdmins: z.boolean(),
  retentionDays: field.typedNumber(field.isWholeBetween(30, 3650), 'retentionInvalid'),
  interestsPerWeek: field.typedNumber(field.isWholeBetween(1, 500), 'weeklyCapInvalid'),
  gotraRule: z.enum(gotraRules, 'choiceRequired'),
  gotras: field
    .optionalLongText(limits.gotraListText)
    .describe('A gotra on each line, with its other spellings after commas'),
  gunaMilan: z.boolean(),
  language: field.language,
});

const settings = z.object({
  name: z.string(),
  contactEmail: z.string(),
  contactNumber: z.string(),
  feePaise: z.number(),
  feeFemalePaise: z.number().nullable(),
  upiId: z.string(),
  offerUpiApp: z.boolean(),
  minimumAgeMale: z.number(),
  minimumAgeFemale: z.number(),
  timeZone: z.string(),
  mission: z.string(),
  vision: z.string(),
  grievanceName: z.string(),
  grievanceEmail: z.string(),
  grievancePhone: z.string(),
  requireConfirmedEmail: z.boolean(),
  requireTwoStepOfAdmins: z.boolean(),
  retentionDays: z.number(),
  interestsPerWeek: z.number(),
  gotraRule: z.enum(gotraRules),
  gotras: z.string(),
  language: field.language,
  gunaMilan: z.boolean(),
});
export type Settings = z.infer<typeof settings>;

const adminSettings = settings.extend({
  qrImage: z.string().nullable(),
  logo: z.string().nullable(),
  version: z.string(),
});
export type AdminSettings = z.infer<typeof adminSettings>;

const publicAssociation = settings
  .omit({
    feePaise: true,
    feeFemalePaise: true,
    gotras: true,
    upiId: true,
    offerUpiApp: true,
    requireConfirmedEmail: true,
    requireTwoStepOfAdmins: true,
  })
  .extend({ logo: z.string().nullable(), sendsMail: z.boolean(), isDemo: z.boolean() });
export type PublicAssociation = z.infer<typeof publicAssociation>;

export const associationContract = {
  'GET /api/association': {
    access: 'public',
    summary: 'The association as a visitor sees it, or null before setup',
    response: z.object({ association: publicAssociation.nullable() }),
  },
  'GET /api/association/logo': { access: 'public', summary: 'The logo', produces: 'image/png' },
  'GET /api/association/icon/{size}': {
    access: 'public',
    summary: 'The home-screen icon, in the size 192 or 512',
    produces: 'image/png',
  },
  'GET /api/manifest.webmanifest': {
    access: 'public',
    summary: 'What a phone needs to install the site',
    produces: 'application/manifest+json',
  },
  'GET /api/service-worker.js': {
    access: 'public',
    summary: 'The script that says so when the phone is offline',
    query: field.inLanguage,
    produces: 'text/javascript; charset=utf-8',
  },
  'GET /api/admin/settings': {
    access: 'admin',
    permission: 'settings.manage',
    summary: 'Every setting',
    response: adminSettings,
  },
  'PATCH /api/admin/settings': {
    access: 'admin',
    permission: 'settings.manage',
    summary: 'Change some settings',
    body: settingsInput.partial().extend({ version: field.version }),
  },
  'PUT /api/admin/settings/qr': {
    access: 'admin',
    permission: 'settings.manage',
    summary: "Upload the bank's QR image",
    upload: 'image',
  },
  'DELETE /api/admin/settings/qr': {
    access: 'admin',
    permission: 'settings.manage',
    summary: 'Go back to a generated QR code',
  },
  'PUT /api/admin/settings/logo': {
    access: 'admin',
    permission: 'settings.manage',
    summary: 'Upload the logo',
    upload: 'image',
  },
  'DELETE /api/admin/settings/logo': {
    access: 'admin',
    permission: 'settings.manage',
    summary: 'Remove the logo',
  },
} satisfies Contract;
