import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Answers, DetailStep } from '../../../shared/rules/profile-fields.ts';
import { api, codeOf } from '../../platform/api.ts';
import { type KeptForm, useKeptForm } from '../../platform/kept-form.ts';

const PAUSE = 700;
const RETRY_AFTER = 5000;

interface DraftForm {
  form: KeptForm<Answers>;
  isOffline: boolean;
  /** Saves what is unsaved. With a step, it then has the server check that step, and throws what is wrong. */
  save(check?: DetailStep): Promise<void>;
}

/** The form's answers, saved on the server as they are typed, and on this device until that has worked. */
export function useDraft(profileId: string, saved: Answers, suggested: Answers): DraftForm {
  const form = useKeptForm(`draft:${profileId}`, saved, suggested);
  const [isOffline, setOffline] = useState(false);
  const lastSave = useRef<Promise<unknown>>(Promise.resolve());

  async function send(check?: DetailStep): Promise<void> {
    const answers = form.changes();
    if (!check && Object.keys(answers).length === 0) return;
    try {
      await api('PATCH /api/profiles/{id}/draft', { params: { id: profileId }, body: { answers, check } });
      form.markSaved(answers);
      setOffline(false);
    } catch (error) {
      setOffline(codeOf(error) === 'offline');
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
    if (!isOffline) return;
    const timer = setInterval(() => saveQuietly(), RETRY_AFTER);
    return () => clearInterval(timer);
  }, [isOffline]);

  return { form, isOffline, save };
}
