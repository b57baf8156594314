import type { ReactNode } from 'react';
import type { Settings } from '../../../shared/core/association/all-settings.ts';
import { gotraRules } from '../../../shared/matrimony/matching/matching.ts';
import { languageCodes, languages } from '../../../shared/platform/languages.ts';
import { t } from '../../platform/translate.ts';
import type { DescribeField } from '../../platform/ui/conflicts.tsx';
import type { FormWith } from '../../platform/ui/field-frame.tsx';
import { CheckboxField, RadioField, TextArea, TextField, verbatim } from '../../platform/ui/fields.tsx';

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
  feeFemalePaise: number,
  minimumAgeMale: number,
  minimumAgeFemale: number,
  retentionDays: number,
  interestsPerWeek: number,
} as const;

const switches: SettingName[] = [
  'offerUpiApp',
  'gunaMilan',
  'requireConfirmedEmail',
  'requireTwoStepOfAdmins',
];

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
  language: 'association.info.languageHint',
  gotraRule: 'association.info.gotraRuleHint',
  gotras: 'association.info.gotrasHint',
} as const;

function choicesOf(name: string): { value: string; label: string }[] | undefined {
  if (name === 'gotraRule')
    return gotraRules.map((value) => ({ value, label: t(`matching.gotra.${value}`) }));
  return name === 'language'
    ? languageCodes.map((value) => ({ value, label: languages[value].name }))
    : undefined;
}

export const describeSetting: DescribeField = (name, chosen) => ({
  text: choicesOf(name)?.find(({ value }) => value === chosen)?.label,
});

/** The same questions serve setup and the Info screen. */
export function SettingFields<Prefix extends string, Name extends SettingName>({
  form,
  names,
  prefix,
}: {
  form: FormWith<NoInfer<`${Prefix}${Name}`>>;
  names: readonly Name[];
  prefix: Prefix;
}): ReactNode {
  return names.map((name) => {
    const hint = name in hints ? t(hints[name as keyof typeof hints]) : undefined;
    const field = {
      form,
      name: `${prefix}${name}` as const,
      label: t(`labels.settings.${name satisfies SettingName}`),
      hint,
    };
    if (switches.includes(name)) return <CheckboxField key={name} {...field} />;
    const options = choicesOf(name);
    if (options) return <RadioField key={name} {...field} options={options} />;
    if (name === 'gotras') return <TextArea key={name} rows={8} {...field} />;
    if (name === 'mission' || name === 'vision') return <TextArea key={name} {...field} />;
    return <TextField key={name} {...field} {...inputs[name as keyof typeof inputs]} />;
  });
}
