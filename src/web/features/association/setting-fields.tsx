import type { ReactNode } from 'react';
import type { Settings } from '../../../shared/contract/association.ts';
import { t } from '../../platform/words.ts';
import { CheckboxField, TextArea, TextField, verbatim } from '../../ui/fields.tsx';

export type SettingName = keyof Settings;

const email = { inputMode: 'email', ...verbatim } as const;
const number = { inputMode: 'decimal', className: 'max-w-40' } as const;

const inputs = {
  contactEmail: email,
  grievanceEmail: email,
  upiId: email,
  contactNumber: { type: 'tel' },
  grievancePhone: { type: 'tel' },
  timeZone: verbatim,
  feePaise: number,
  minimumAgeMale: number,
  minimumAgeFemale: number,
  retentionDays: number,
} as const;

const switches: SettingName[] = ['offerUpiApp', 'requireConfirmedEmail', 'requireTwoStepOfAdmins'];

const hints = {
  contactEmail: 'setup.contactHint',
  contactNumber: 'setup.contactHint',
  feePaise: 'association.info.feeHint',
  upiId: 'association.info.upiHint',
  offerUpiApp: 'association.info.upiAppHint',
  minimumAgeMale: 'association.info.ageHint',
  mission: 'association.info.aboutHint',
  vision: 'association.info.aboutHint',
  requireConfirmedEmail: 'association.info.confirmedEmailHint',
  grievanceName: 'association.info.grievanceHint',
} as const;

/** The same questions serve setup and the Info screen. */
export function SettingFields({
  names,
  prefix = '',
}: {
  names: readonly SettingName[];
  prefix?: string;
}): ReactNode {
  return names.map((name) => {
    const hint = name in hints ? t(hints[name as keyof typeof hints]) : undefined;
    const field = { name: prefix + name, label: t(`labels.settings.${name}`), hint };
    if (switches.includes(name)) return <CheckboxField key={name} {...field} />;
    if (name === 'mission' || name === 'vision') return <TextArea key={name} {...field} />;
    return <TextField key={name} {...field} {...inputs[name as keyof typeof inputs]} />;
  });
}
