import { type ReactNode, useState } from 'react';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { FileButton } from '../../platform/ui/file-button.tsx';
import { ProblemNote } from '../../platform/ui/problem.tsx';

interface ImageSettingProps {
  kind: 'qr' | 'logo';
  url: string | null;
  /** Null removes the image. */
  save(file: File | null): Promise<void>;
  failure?: ErrorCode;
}

/** The file goes as it is: shrinking it in the browser could blur a QR code. */
export function ImageSetting({ kind, url, save, failure }: ImageSettingProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();

  async function change(file: File | null): Promise<void> {
    setBusy(true);
    await save(file).then(() => setError(undefined), setError);
    setBusy(false);
  }

  return (
    <fieldset>
      <legend className="font-semibold">{t(`association.info.${kind}`)}</legend>
      <div className="flex flex-col gap-2">
        <p className="text-soft">{t(`association.info.${kind}Hint`)}</p>
        {error !== undefined && <ProblemNote error={error} failure={failure} />}
        {url && (
          <img
            src={url}
            alt={t(`association.info.${kind}`)}
            className={`rounded-control border border-line ${kind === 'qr' ? 'w-52' : 'w-24'}`}
          />
        )}
        <div className="actions">
          <FileButton onChoose={([file = null]) => change(file)}>
            {busy ? t('common.uploading') : t(`association.info.${kind}Add`)}
          </FileButton>
          {url && (
            <Button look="plain" onClick={() => change(null)}>
              {t('association.info.removeImage')}
            </Button>
          )}
        </div>
      </div>
    </fieldset>
  );
}
