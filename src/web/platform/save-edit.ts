import { errorCodeOf } from './api.ts';
import type { ConflictControls } from './persisted-form.ts';
import { refreshAll } from './queries.ts';

/**
 * Saves an edit of a stored record. If the record has changed meanwhile, it is fetched again, and the edit is sent
 * once more unless both changed one field. Gives false when the form has conflicts for its user to resolve.
 * `save` must read the version that the screen holds when it is called.
 */
export async function saveEdit(
  form: Partial<ConflictControls>,
  save: () => Promise<unknown>,
): Promise<boolean> {
  if (form.conflicts?.().length) return false;
  try {
    await save();
  } catch (error) {
    if (!form.conflicts || errorCodeOf(error) !== 'editConflict') throw error;
    await refreshAll();
    // The query cache notifies components in a timeout, so wait for that.
    await new Promise((resolve) => setTimeout(resolve));
    if (form.conflicts().length > 0) return false;
    await save();
  }
  return true;
}
