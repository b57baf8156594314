import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnnouncementFile } from '../../../shared/community/announcements/contract.ts';
import { download } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';

interface AttachmentProps {
  file: AnnouncementFile;
  forVisitors?: boolean | undefined;
}

export function Attachment({ file: { id, kind }, forVisitors }: AttachmentProps): ReactNode {
  const files = forVisitors ? 'public-announcement-files' : 'announcement-files';
  if (kind === 'pdf') {
    return (
      <ActionButton
        look="plain"
        className="self-start"
        run={() => download(`GET /api/${files}/{id}`, { params: { id } })}
      >
        <FileDown className="size-5" />
        {t('announcements.downloadPdf')}
      </ActionButton>
    );
  }
  const address = `/api/${files}/${id}`;
  return (
    <a href={address} target="_blank" rel="noreferrer" className="min-h-11 max-w-full self-center">
      <img src={address} alt={t('announcements.picture')} className="max-h-[28rem] rounded-control" />
    </a>
  );
}
