import type { ComponentType } from 'react';
import type { ManagedEvent, MembersEvent, OwnReply } from '../../../shared/community/events/contract.ts';

declare module '../../platform/feature.ts' {
  interface Slots {
    '/event': {
      /** Under the household's reply, whatever its status and the event's state. */
      UnderReply?: ComponentType<{ event: MembersEvent; reply: OwnReply }>;
    };
    '/admin/manage/events/event': {
      /** Under the event's time, place and seats. */
      Section?: ComponentType<{ event: ManagedEvent }>;
    };
  }
}
