import { type ComponentProps, type ReactNode, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { t } from '../translate.ts';
import { Button } from './button.tsx';
import { Field, FieldGroup, type FieldProps, useFrame } from './field-frame.tsx';

type InputProps = Omit<ComponentProps<'input'>, 'name'>;

/** For text that a phone's keyboard must leave alone. */
export const verbatim = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

export function TextField({
  name,
  label,
  hint,
  className = '',
  ...input
}: FieldProps & InputProps): ReactNode {
  const { register } = useFormContext();
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => <input className={`control ${className}`} {...input} {...control} {...register(name)} />}
    </Field>
  );
}

export function TextArea({ rows = 3, ...field }: FieldProps & { rows?: number }): ReactNode {
  const { register } = useFormContext();
  return (
    <Field {...field}>
      {(control) => <textarea className="control" rows={rows} {...control} {...register(field.name)} />}
    </Field>
  );
}

/** Tells a phone's password generator what the server accepts. */
const newPassword = {
  passwordrules:
    'minlength: 8; maxlength: 128; required: lower; required: upper; required: digit; required: [@$!%*?&#_];',
};

export function PasswordField({ isNew, ...field }: FieldProps & { isNew?: boolean }): ReactNode {
  const { register } = useFormContext();
  const [isShown, setShown] = useState(false);
  return (
    <Field {...field}>
      {(control) => (
        <div className="flex gap-2">
          <input
            className="control"
            type={isShown ? 'text' : 'password'}
            autoComplete={isNew ? 'new-password' : 'current-password'}
            {...(isNew && newPassword)}
            {...verbatim}
            {...control}
            {...register(field.name)}
          />
          <Button
            look="plain"
            className="shrink-0"
            aria-controls={control.id}
            onClick={() => setShown(!isShown)}
          >
            {t(isShown ? 'common.hide' : 'common.show')}
          </Button>
        </div>
      )}
    </Field>
  );
}

export interface Option {
  value: string;
  label: string;
}

export function Options({ blank, options }: { blank: string; options: Option[] }): ReactNode {
  return [{ value: '', label: blank }, ...options].map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function SelectField({
  options,
  blank = t('common.choose'),
  ...field
}: FieldProps & { options: Option[]; blank?: string }): ReactNode {
  const { register } = useFormContext();
  return (
    <Field {...field}>
      {(control) => (
        <select className="control max-w-64" {...control} {...register(field.name)}>
          <Options blank={blank} options={options} />
        </select>
      )}
    </Field>
  );
}

/** A checkbox or radio button whose whole line can be pressed. */
export function Choice({
  label,
  type = 'checkbox',
  ...input
}: ComponentProps<'input'> & { label: ReactNode }): ReactNode {
  return (
    <label className="flex min-h-11 w-fit min-w-11 shrink-0 cursor-pointer items-start gap-3 py-2">
      <input type={type} className="mt-0.5 size-6 shrink-0 accent-action" {...input} />
      {label}
    </label>
  );
}

export function CheckboxField(field: FieldProps): ReactNode {
  const { register } = useFormContext();
  const { control, notes, frame } = useFrame(field);
  return (
    <div className={frame}>
      <Choice label={field.label} {...control} {...register(field.name)} />
      {notes}
    </div>
  );
}

/** With `several`, the options are tick boxes and the answer is a list. */
export function RadioField({
  options,
  several,
  ...field
}: FieldProps & { options: Option[]; several?: boolean }): ReactNode {
  const { register } = useFormContext();
  return (
    <FieldGroup {...field}>
      {({ id }) =>
        options.map(({ value, label }, index) => (
          <Choice
            key={value}
            type={several ? 'checkbox' : 'radio'}
            id={index === 0 ? id : undefined}
            label={label}
            value={value}
            {...register(field.name)}
          />
        ))
      }
    </FieldGroup>
  );
}
