import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from './button.tsx';

interface FileButtonProps {
  id?: string;
  multiple?: boolean;
  onChoose(files: File[]): void;
  children: ReactNode;
}

export function ImageFileButton({ onChoose, children, ...input }: FileButtonProps): ReactNode {
  return (
    <label
      className={buttonClass(
        'secondary',
        'relative cursor-pointer outline-offset-2 outline-ink has-focus-visible:outline-3',
      )}
    >
      <ImagePlus className="size-5" />
      {children}
      <input
        {...input}
        type="file"
        accept="image/*,.heic,.heif"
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
