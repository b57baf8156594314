import type { ManagedAnnouncement, Rite } from '../../../shared/community/announcements/contract.ts';
import type { Kind } from '../../../shared/community/announcements/rules.ts';

export const blank = {
  requestId: '',
  kind: 'general' as Kind,
  title: '',
  text: '',
  /** The file's kind and id, such as `pdf:3f2a`. */
  file: '',
  /** As JSON, so that the list is kept and compared as one answer. */
  rites: '[]',
  contactName: '',
  contactPhone: '',
  address: '',
  isPinned: false,
  isPublic: false,
  endsOn: '',
  fundId: '',
  tellsAgain: false,
};

export type NoticeFields = typeof blank;

export function fieldsOf(notice: ManagedAnnouncement): NoticeFields {
  const { kind, title, text, file, rites, contactName, contactPhone, address } = notice;
  const { isPinned, isPublic, endsOn, fundId } = notice;
  return {
    ...{
      ...blank,
      kind,
      title,
      text,
      contactName,
      contactPhone,
      address,
      isPinned,
      isPublic,
      endsOn,
      fundId,
    },
    file: file ? `${file.kind}:${file.id}` : '',
    rites: JSON.stringify(rites),
  };
}

/** Boxes that the chosen kind hides are not sent, since an error in one could not be seen. */
export function bodyOf({
  file,
  rites,
  ...fields
}: NoticeFields): Omit<NoticeFields, 'file' | 'rites'> & { fileId: string; rites: Rite[] } {
  const body = { ...fields, fileId: file.split(':')[1] ?? '', rites: JSON.parse(rites) };
  return fields.kind === 'condolence' ? body : { ...body, rites: [], contactPhone: '' };
}
