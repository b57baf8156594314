import { MINUTE } from '../../../shared/rules/dates.ts';
import { ApiError, refusal } from '../../platform/api.ts';
import { saveFile } from '../../platform/save-file.ts';

function offline(): never {
  throw refusal('offline');
}

/** Fetched first, because a plain link would show a refusal only as a failed download. */
export async function downloadPdf(url: string): Promise<void> {
  const response = await fetch(url).catch(offline);
  if (!response.ok) throw new ApiError(await response.json().catch(offline));
  const file = URL.createObjectURL(await response.blob().catch(offline));
  saveFile(file, /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1]);
  setTimeout(() => URL.revokeObjectURL(file), MINUTE);
}
