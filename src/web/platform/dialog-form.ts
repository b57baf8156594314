import { useEffect } from 'react';
import type { FieldValues } from 'react-hook-form';
import { clearPersistedForm, type PersistedForm, usePersistedForm } from './persisted-form.ts';

/** A persisted form whose unsaved values are discarded when its dialog closes. */
export function useDialogForm<Fields extends FieldValues>(
  name: string,
  latest: Fields,
  suggested?: Partial<Fields>,
): PersistedForm<Fields> {
  const form = usePersistedForm(name, latest, suggested);
  useEffect(() => () => clearPersistedForm(name), [name]);
  return form;
}
