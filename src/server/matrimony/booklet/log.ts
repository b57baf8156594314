import type { Row } from '../../platform/db/tables.ts';
import type { LogLine } from '../../platform/log-entry.ts';

export function titleLine({ title }: Pick<Row<'booklets'>, 'title'>): LogLine {
  return { label: 'logs.labels.title', value: title };
}

export function contentLines({ photos, contacts }: { photos: boolean; contacts: boolean }): LogLine[] {
  return [
    { label: 'print.booklet.photos', value: { key: photos ? 'logs.on' : 'logs.off' } },
    { label: 'print.booklet.contacts', value: { key: contacts ? 'logs.on' : 'logs.off' } },
  ];
}
