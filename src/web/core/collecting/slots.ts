import type { ComponentType } from 'react';
import type { Owed } from '../../../shared/core/payments/owed.ts';

export interface DetailsProps {
  /** Where the form keeps them, such as `choices.0.details`. A field is registered as `${name}.pan`. */
  name: string;
  owed: Owed;
}

declare module '../../platform/feature.ts' {
  interface Slots {
    /** Questions under each ticked choice, of whatever purpose, on every screen that has the chooser. */
    '/admin/manage/door': { Details: ComponentType<DetailsProps> };
  }
}
