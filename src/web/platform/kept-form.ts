import { useEffect, useEffectEvent, useRef } from 'react';
import {
  type DefaultValues,
  type FieldValues,
  type Path,
  type UseFormReturn,
  useForm,
} from 'react-hook-form';
import { changedFields } from '../../shared/rules/changes.ts';
import { recallObject, remember } from './storage.ts';

export type KeptForm<Fields extends FieldValues> = UseFormReturn<Fields> & {
  /** The fields that differ from what is saved. */
  changes(): Partial<Fields>;
  /** Call this once the form, or these of its fields, have reached the server. */
  markSaved(fields?: Partial<Fields>): void;
};

function withoutPasswords(field: string, value: unknown): unknown {
  return /password/i.test(field) ? undefined : value;
}

export function forgetForm(name: string): void {
  remember(`form:${name}`, undefined);
}

/**
 * A form whose typing outlives the tab, until it is saved or its owner logs out. Passwords are never kept.
 * `suggested` fills fields as if they had been typed.
 */
export function useKeptForm<Fields extends FieldValues>(
  name: string,
  initial: Fields,
  suggested?: Partial<Fields>,
): KeptForm<Fields> {
  const saved = useRef(initial);
  const defaultValues = {
    ...initial,
    ...suggested,
    ...recallObject(`form:${name}`),
  } as DefaultValues<Fields>;
  const form = useForm<Fields>({ defaultValues });

  function changes(): Partial<Fields> {
    const typed = form.getValues();
    // A group of radio buttons with none chosen reads as null.
    const changed = changedFields(saved.current, typed).filter((field) => typed[field] !== null);
    return Object.fromEntries(changed.map((field) => [field, typed[field]])) as Partial<Fields>;
  }

  function keep(): void {
    const unsaved = JSON.stringify(changes(), withoutPasswords);
    remember(`form:${name}`, unsaved === '{}' ? undefined : unsaved);
  }

  function markSaved(fields: Partial<Fields> = changes()): void {
    saved.current = { ...saved.current, ...fields };
    keep();
  }

  /** Newer values from the server reach the fields that nobody has typed into. */
  const follow = useEffectEvent((json: string) => {
    const [latest, typed] = [JSON.parse(json), changes()];
    saved.current = { ...saved.current, ...latest };
    for (const field of changedFields(form.getValues(), latest)) {
      if (!(field in typed)) form.setValue(field as Path<Fields>, latest[field]);
    }
  });
  const latest = JSON.stringify(initial);
  useEffect(() => follow(latest), [latest]);

  const onTyping = useEffectEvent(keep);
  useEffect(() => form.watch(() => onTyping()).unsubscribe, [form]);

  return { ...form, changes, markSaved };
}
