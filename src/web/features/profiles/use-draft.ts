import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { limits } from '../../../shared/rules/limits.ts';
import type { Answers, DetailStep } from '../../../shared/rules/profile-fields.ts';
import { api, isRefusal } from '../../platform/api.ts';
import { type KeptForm, useKeptForm } from '../../platform/kept-form.ts';

const PAUSE = 700;
const RETRY_AFTER = 5000;

interface DraftForm {
  form: KeptForm<Answers>;
  isUnsaved: boolean;
  /** Saves what is unsaved. With a step, it then has the server check that step, and throws what is wrong. */
  save(check?: DetailStep): Promise<void>;
}

/** The form's answers, saved on the server as they are typed, and on this device until that has worked. */
export function useDraft(profileId: string, saved: Answers, suggested: Answers): DraftForm {
  const form = useKeptForm(`draft:${profileId}`, saved, suggested);
  const [isUnsaved, setUnsaved] = useState(false);
  const lastSave = useRef<Promise<unknown>>(Promise.resolve());

  async function send(check?: DetailStep): Promise<void> {
    const answers = form.changes();
    if (!check && Object.keys(answers).length === 0) return;
    try {
      // One runaway paste must not keep the other answers from being saved.
      const cut = Object.entries(answers).map(([field, text]) => [field, text.slice(0, limits.draftText)]);
      const body = { answers: Object.fromEntries(cut), check };
      await api('PATCH /api/profiles/{id}/draft', { params: { id: profileId }, body });
      form.markSaved(answers);
      setUnsaved(false);
    } catch (error) {
      setUnsaved(!isRefusal(error));
      throw error;
    }
  }

  /** One at a time, so that an older save never lands after a newer one. */
  function save(check?: DetailStep): Promise<void> {
    const saving = lastSave.current.then(() => send(check));
    lastSave.current = saving.catch(() => {});
    return saving;
  }

  // What cannot be saved now stays on the device, and is shown as an error when the step is checked.
  const saveQuietly = useEffectEvent(() => void save().catch(() => {}));
  const { watch } = form;

  useEffect(() => {
    let timer = window.setTimeout(saveQuietly, PAUSE);
    const { unsubscribe } = watch(() => {
      clearTimeout(timer);
      timer = window.setTimeout(saveQuietly, PAUSE);
    });
    const saveNow = (): void => saveQuietly();
    document.addEventListener('visibilitychange', saveNow);
    return () => {
      unsubscribe();
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', saveNow);
      saveNow();
    };
  }, [watch]);

  useEffect(() => {
    if (!isUnsaved) return;
    const timer = setInterval(() => saveQuietly(), RETRY_AFTER);
    return () => clearInterval(timer);
  }, [isUnsaved]);

  return { form, isUnsaved, save };
}
