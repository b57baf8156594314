import { type ReactNode, useState } from 'react';
import { useController } from 'react-hook-form';
import type { AnnouncementFile } from '../../../shared/community/announcements/contract.ts';
import { PDF_MEGABYTES } from '../../../shared/community/announcements/rules.ts';
import { MEGABYTE } from '../../../shared/platform/limits.ts';
import { isRefusal, refusal, upload } from '../../platform/api.ts';
import { shrinkPhoto } from '../../platform/shrink-photo.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { FieldGroup } from '../../platform/ui/field-frame.tsx';
import { FileButton } from '../../platform/ui/file-button.tsx';
import { SubmitButton } from '../../platform/ui/form.tsx';
import { useLeaveWarning } from '../../platform/ui/leave-warning.ts';
import { ProblemNote } from '../../platform/ui/problem.tsx';
import { Attachment } from './attachment.tsx';

type Chosen = { kind: AnnouncementFile['kind']; file: File };

async function send({ kind, file }: Chosen, onProgress: (share: number) => void): Promise<AnnouncementFile> {
  if (kind === 'picture')
    return upload(
      'POST /api/announcement-files/picture',
      {},
      'photo',
      (await shrinkPhoto(file)).blob,
      onProgress,
    );
  if (file.size > PDF_MEGABYTES * MEGABYTE) throw refusal('fileTooLarge', { limit: PDF_MEGABYTES });
  return upload('POST /api/announcement-files/pdf', {}, 'file', file, onProgress);
}

interface FileAndSubmitProps {
  submit: string;
  /** Stands between the file and the button. */
  children?: ReactNode;
}

/** The end of the form. Its button waits until a chosen file has arrived or been given up, so none is left behind. */
export function FileAndSubmit({ submit, children }: FileAndSubmitProps): ReactNode {
  const { field } = useController({ name: 'file' });
  const [progress, setProgress] = useState<number>();
  const [failed, setFailed] = useState<Chosen & { error: unknown }>();
  const [kind, id] = field.value.split(':');
  useLeaveWarning(progress !== undefined, t('announcements.form.leave'));

  async function attach(chosen: Chosen): Promise<void> {
    setFailed(undefined);
    setProgress(0);
    await send(chosen, setProgress).then(
      (stored) => field.onChange(`${stored.kind}:${stored.id}`),
      (error: unknown) => setFailed({ ...chosen, error }),
    );
    setProgress(undefined);
  }

  function remove(): void {
    setFailed(undefined);
    field.onChange('');
  }

  const controls = (
    <div className="flex flex-col gap-2">
      {id && <Attachment file={{ kind, id }} />}
      {failed && <ProblemNote error={failed.error} failure="uploadFailed" />}
      <div className="actions">
        {failed && !isRefusal(failed.error) && (
          <Button look="secondary" onClick={() => attach(failed)}>
            {t('common.tryAgain')}
          </Button>
        )}
        {id || failed ? (
          <Button look="text" onClick={remove}>
            {t('announcements.form.removeFile')}
          </Button>
        ) : (
          <>
            <FileButton look="plain" onChoose={([file]) => file && attach({ kind: 'picture', file })}>
              {t('announcements.form.addPicture')}
            </FileButton>
            <FileButton look="plain" kind="pdf" onChoose={([file]) => file && attach({ kind: 'pdf', file })}>
              {t('announcements.form.addPdf')}
            </FileButton>
          </>
        )}
      </div>
    </div>
  );
  const sending = (
    <progress value={progress} aria-label={t('common.uploading')} className="w-full accent-action" />
  );

  return (
    <>
      <FieldGroup name="fileId" label={t('common.optional', { label: t('announcements.form.file') })}>
        {() => (progress === undefined ? controls : sending)}
      </FieldGroup>
      {children}
      <SubmitButton disabled={progress !== undefined || failed !== undefined}>{submit}</SubmitButton>
    </>
  );
}
