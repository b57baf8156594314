import type { ComponentType } from 'react';
import type { Candidate, Meet } from '../../../shared/matrimony/meet/contract.ts';

export interface MeetProps {
  meet: Meet;
}

declare module '../../platform/feature.ts' {
  interface Slots {
    /** Each renders `Row`s of the page's list. */
    '/admin/manage/meet': { OnTheDay?: ComponentType<MeetProps>; ToPrint?: ComponentType<MeetProps> };
    /** A button or a link under More. */
    '/admin/manage/meet/entry': { Action?: ComponentType<MeetProps & { candidate: Candidate }> };
    '/meet': { InTheHall?: ComponentType<MeetProps> };
  }
}
