import type { ComponentType, ReactNode } from 'react';
import type { Settings } from '../../../shared/core/association/all-settings.ts';
import { t } from '../../platform/translate.ts';
import type { FormWith } from '../../platform/ui/field-frame.tsx';
import type { Option } from '../../platform/ui/fields.tsx';
import { CheckboxField, noAutocorrect, RadioField, TextArea, TextField } from '../../platform/ui/fields.tsx';
import { OfficeBearersField } from './office-bearers-field.tsx';

export interface SettingField {
  name: keyof Settings;
  kind?: keyof typeof keyboards | 'switch' | 'longText' | 'list' | 'officeBearers';
  options?: Option[];
  hint?: string;
}

/** A section of the Info or the setup screen. */
export interface SettingGroup {
  id: string;
  title?: string;
  /** What a folded section holds, in a few words. */
  summary?: string;
  fields: SettingField[];
}

declare module '../../platform/feature.ts' {
  interface Slots {
    '/admin/manage/info': { infoGroups?(): SettingGroup[]; Notes?: ComponentType };
    '/setup': { setupGroups(): SettingGroup[] };
  }
}

/** An added group with the id of one of the screen's own leads that group. Any other follows them all. */
export function mergeGroups(own: SettingGroup[], added: SettingGroup[]): SettingGroup[] {
  const groups = new Map(own.map((group) => [group.id, group]));
  for (const group of added) {
    const known = groups.get(group.id);
    groups.set(group.id, { ...known, ...group, fields: [...group.fields, ...(known?.fields ?? [])] });
  }
  return [...groups.values()];
}

export function contactFields(): Record<'email' | 'phone', SettingField> {
  const hint = t('association.info.contactHint');
  return {
    email: { name: 'contactEmail', kind: 'email', hint },
    phone: { name: 'contactNumber', kind: 'phone', hint },
  };
}

export function secondNameField(): SettingField {
  return { name: 'secondName', hint: t('association.info.secondNameHint') };
}

export function upiField(): SettingField {
  return { name: 'upiId', kind: 'email', hint: t('association.info.upiHint') };
}

const keyboards = {
  text: {},
  email: { inputMode: 'email', ...noAutocorrect },
  phone: { type: 'tel' },
  number: { inputMode: 'decimal', className: 'max-w-40' },
  date: { type: 'date', className: 'max-w-52' },
  noAutocorrect,
} as const;

export function SettingFields<Prefix extends string>({
  form,
  fields,
  prefix,
}: {
  form: FormWith<NoInfer<`${Prefix}${keyof Settings}`>>;
  fields: SettingField[];
  prefix: Prefix;
}): ReactNode {
  return fields.map(({ name, kind = 'text', options, hint }) => {
    const field = { form, name: `${prefix}${name}` as const, label: t(`labels.settings.${name}`), hint };
    if (options) return <RadioField key={name} {...field} options={options} />;
    if (kind === 'switch') return <CheckboxField key={name} {...field} />;
    if (kind === 'officeBearers') return <OfficeBearersField key={name} {...field} />;
    if (kind === 'list') return <TextArea key={name} rows={8} {...field} />;
    if (kind === 'longText') return <TextArea key={name} {...field} />;
    return <TextField key={name} {...field} {...keyboards[kind]} />;
  });
}
