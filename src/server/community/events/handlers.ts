import type { Permission } from '../../../shared/platform/permissions.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { CalendarEvent, Reply } from './tables.ts';

/** How a feature runs events of its own. Households do not reply to them: the feature calls `saveReply`. */
export interface EventKind {
  /** Whoever holds one of these manages it. They stand in place of `events.manage`. */
  permissions: Permission[];
  /** The screen on which members reply. */
  replyPath(event: CalendarEvent): string;
  /** The feature's own screen for those who manage it. */
  adminPath(event: CalendarEvent): string;
}

declare module '../../platform/feature.ts' {
  interface Feature {
    eventKinds?: Record<string, EventKind>;
    /** It was made, changed, seated from the queue, withdrawn or merged. It must not refuse. */
    onReplyChanged?(tx: Transaction, event: CalendarEvent, reply: Reply, before?: Reply): Promise<unknown>;
    /** Its replies keep their status, as a record of who was coming. */
    onEventCancelled?(tx: Transaction, event: CalendarEvent): Promise<unknown>;
  }
}
