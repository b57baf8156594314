import type { ComponentType } from 'react';
import type { Session } from '../../../shared/core/accounts/contract.ts';
import type { HouseholdView, PersonView } from '../../../shared/core/people/views.ts';
import type { Option } from '../../platform/ui/fields.tsx';

export interface HouseholdProps {
  household: HouseholdView;
}

export interface PersonProps {
  person: PersonView;
  household: HouseholdView | null;
}

export interface RowLineProps {
  id: string;
  /** So that one request can serve all the rows. */
  idsOnPage: string[];
}

/** The words of the register's filter `standing`, from the feature that answers it. */
export interface StandingFilter {
  label: string;
  options: Option[];
}

/** `Actions` go under the page's More, and a `Section` below its details. */
interface PageParts<Props> {
  Actions?: ComponentType<Props>;
  Section?: ComponentType<Props>;
}

declare module '../../platform/feature.ts' {
  interface Slots {
    /** `Links` go under the page's More, and `Notes` above its search. */
    '/admin/manage/register': {
      Links?: ComponentType;
      Notes?: ComponentType;
      RowLine?: ComponentType<RowLineProps>;
      standingFilter?(account: Session['account']): StandingFilter | undefined;
    };
    '/admin/view/household': PageParts<HouseholdProps>;
    '/admin/view/person': PageParts<PersonProps>;
    '/family': PageParts<HouseholdProps>;
    '/family/person': PageParts<PersonProps>;
  }
}
