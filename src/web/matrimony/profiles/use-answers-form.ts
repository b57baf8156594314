import { useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import {
  type Answers,
  type ProfileField,
  withBlanks,
} from '../../../shared/matrimony/profiles/profile-fields.ts';
import { type PersistedForm, usePersistedForm } from '../../platform/persisted-form.ts';
import { readStoredObject, writeStorage } from '../../platform/storage.ts';

type SentTexts = Partial<Record<ProfileField, string[]>>;

export interface AnswersForm {
  form: PersistedForm<Answers>;
  /** Runs a save of these answers, and marks them as saved if it succeeds. */
  saving(answers: Answers, save: () => Promise<unknown>): Promise<void>;
}

/**
 * A persisted form that recognises its own saves. The server tidies what it stores, and a response can be lost.
 * Neither may look like an edit from elsewhere, or rewrite a field during typing.
 */
export function useAnswersForm(
  name: string,
  latest: Answers,
  isStoredAs: (field: ProfileField, typed: string, stored: string) => boolean,
  suggested?: Answers,
): AnswersForm {
  const [sent] = useState(() => ({
    confirmed: {} as Answers,
    unconfirmed: readStoredObject<SentTexts>(`sent:${name}`),
  }));
  const json = JSON.stringify(withBlanks(latest));
  const { answers, own } = useMemo(() => {
    const stored: Record<ProfileField, string> = JSON.parse(json);
    const own: Answers = {};
    for (const field of Object.keys(stored) as ProfileField[]) {
      const texts = [sent.confirmed[field] ?? [], sent.unconfirmed[field] ?? []].flat();
      const text = texts.findLast((typed) => isStoredAs(field, typed, stored[field]));
      if (text !== undefined) own[field] = text;
    }
    return { answers: { ...stored, ...own }, own };
  }, [json, sent, isStoredAs]);

  const form = usePersistedForm<Answers>(name, answers, suggested);
  const markSaved = useEffectEvent((fields: Answers) => {
    const unsaved = form.changes();
    form.markSaved(Object.fromEntries(Object.entries(fields).filter(([field]) => field in unsaved)));
  });
  // A layout effect, so that it runs before the persisted form looks for conflicts.
  useLayoutEffect(() => markSaved(own), [own]);

  function keepUnconfirmed(): void {
    const kept = JSON.stringify(sent.unconfirmed);
    writeStorage(`sent:${name}`, kept === '{}' ? undefined : kept);
  }

  async function saving(changes: Answers, save: () => Promise<unknown>): Promise<void> {
    const entries = Object.entries(changes) as [ProfileField, string][];
    for (const [field, text] of entries)
      sent.unconfirmed[field] = [...new Set(sent.unconfirmed[field]).add(text)];
    keepUnconfirmed();
    await save();
    for (const [field] of entries) delete sent.unconfirmed[field];
    keepUnconfirmed();
    Object.assign(sent.confirmed, changes);
    form.markSaved(changes);
  }

  return { form, saving };
}
