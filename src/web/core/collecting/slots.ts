import type { ComponentType } from 'react';
import type { Owed } from '../../../shared/core/payments/owed.ts';

export interface DetailsProps {
  /** Where the form keeps them, such as `choices.0.details`. A field is registered as `${name}.pan`. */
  name: string;
  owed: Owed;
}

declare module '../../platform/feature.ts' {
  interface Slots {
    /** A purpose's own questions, under each of its ticked choices, on every screen that has the chooser. */
    '/admin/manage/door': { purpose: string; Details: ComponentType<DetailsProps> };
  }
}
