import { FileArchive, FileSpreadsheet, FileText, FolderOpen, ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass, type Look } from './button.tsx';

const kinds = {
  image: { Icon: ImagePlus, accept: 'image/*,.heic,.heif' },
  // Phones know a bank's file by many types, so any may be chosen and the server tells by content.
  table: { Icon: FileSpreadsheet },
  pdf: { Icon: FileText, accept: '.pdf,application/pdf' },
  zip: { Icon: FileArchive, accept: '.zip,application/zip' },
  folder: { Icon: FolderOpen, webkitdirectory: '' },
};

interface FileButtonProps {
  id?: string;
  multiple?: boolean;
  look?: Look;
  kind?: keyof typeof kinds;
  onChoose(files: File[]): void;
  children: ReactNode;
}

export function FileButton({
  onChoose,
  kind = 'image',
  look = 'secondary',
  children,
  ...input
}: FileButtonProps): ReactNode {
  const { Icon, ...chooses } = kinds[kind];
  return (
    <label
      className={buttonClass(
        look,
        'relative cursor-pointer outline-offset-2 outline-ink focus-within:outline-3',
      )}
    >
      <Icon className="size-5" />
      {children}
      <input
        {...input}
        type="file"
        {...chooses}
        className="sr-only"
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
          if (files.length > 0) onChoose(files);
        }}
      />
    </label>
  );
}
