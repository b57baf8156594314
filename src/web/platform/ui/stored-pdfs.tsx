import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StoredPdfView } from '../../../shared/platform/stored-pdf.ts';
import { formatInstant } from '../dates.ts';
import { ActionButton } from './action-button.tsx';
import { More } from './more.tsx';
import { ProgressBar } from './progress-bar.tsx';
import { Row } from './rows.tsx';
import { Note } from './status.tsx';

interface StoredPdfProps {
  pdf: StoredPdfView;
  word(
    message: 'making' | 'ready' | 'failed' | 'download' | 'stop' | 'remove',
    values: { done: number; total: number; megabytes: number; date: string },
  ): string;
  download(): Promise<unknown>;
  remove(): Promise<unknown>;
  /** Follows the button that downloads it. */
  children?: ReactNode;
}

/** The process that makes a PDF cannot send live updates, so its list is asked for again. */
export function pollingInterval(pdfs: StoredPdfView[] = []): number {
  return pdfs.some(({ status }) => status === 'making') ? 1000 : 30_000;
}

export function StoredPdfRow({ pdf, word, download, remove, children }: StoredPdfProps): ReactNode {
  const { title, status, done, total, bytes, expiresAt } = pdf;
  const values = { done, total, megabytes: Math.ceil(bytes / 100_000) / 10, date: formatInstant(expiresAt) };
  return (
    <Row
      title={title}
      end={
        <More compact of={title}>
          <ActionButton run={remove}>{word(status === 'making' ? 'stop' : 'remove', values)}</ActionButton>
        </More>
      }
    >
      {status === 'making' && <ProgressBar label={word('making', values)} done={done} total={total} />}
      <div role="status" className="text-soft empty:sr-only">
        {status === 'ready' && word('ready', values)}
        {status === 'failed' && <Note tone="danger">{word('failed', values)}</Note>}
      </div>
      {status === 'ready' && (
        <ActionButton look="secondary" className="mt-2" run={download}>
          <Download className="size-5" />
          {word('download', values)}
        </ActionButton>
      )}
      {children}
    </Row>
  );
}
