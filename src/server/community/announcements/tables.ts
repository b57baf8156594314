import type { AnnouncementFile } from '../../../shared/community/announcements/contract.ts';
import type { Kind, Status } from '../../../shared/community/announcements/rules.ts';
import type { Instant, Json } from '../../platform/db/tables.ts';

/** What the form edits. */
export interface Content {
  kind: Kind;
  title: string;
  text: string;
  fileId: string | null;
  rites: Json;
  contactName: string;
  contactPhone: string;
  address: string;
  isPinned: number;
  isPublic: number;
  endsOn: string | null;
  fundId: string | null;
}

export interface Announcement extends Content {
  id: string;
  status: Status;
  /** The member who submitted it. Null for the committee's own. */
  accountId: string | null;
  /** Why it was declined. */
  reason: string;
  /** The day on which a condolence loses its address and phone. Null once it has, and for other kinds. */
  contactsGoOn: string | null;
  /** Names the latest telling of the members, whose mail alone may still go. Null until it is first published. */
  tellingId: string | null;
  /** When a condolence's offer to record the death was taken up or declined. */
  offerClosedAt: Instant | null;
  listedAt: Instant;
  editedAt: Instant | null;
  decidedAt: Instant | null;
}

export interface StoredFile extends AnnouncementFile {
  /** Its uploader, until a notice takes it. */
  accountId: string | null;
  announcementId: string | null;
  createdAt: Instant;
}

declare module '../../platform/db/tables.ts' {
  interface Tables {
    announcements: Announcement;
    announcementFiles: StoredFile;
    /** What a meeting's notice said before an edit. */
    announcementVersions: Pick<Content, 'title' | 'text' | 'fileId'> & {
      id: string;
      announcementId: string;
      shownFrom: Instant;
    };
  }
}
