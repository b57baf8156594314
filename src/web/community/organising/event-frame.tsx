import type { ComponentProps, ReactNode } from 'react';
import type { Address } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { Page } from '../../platform/ui/page.tsx';
import { useEventId } from '../events/parts.tsx';

/** A page that leads back to its event, by the event's title. */
export function PageOfEvent(props: ComponentProps<typeof Page>): ReactNode {
  const id = useEventId();
  const event = useApi('GET /api/admin/calendar/events/{id}', { params: { id } }).data;
  const back = (event?.adminPath as Address | null) ?? `/admin/manage/events/event?id=${id}`;
  return <Page back={back} {...(event && { backLabel: event.title })} {...props} />;
}
