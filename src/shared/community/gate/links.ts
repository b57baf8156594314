import { z } from 'zod';
import * as field from '../../platform/fields.ts';

const newEventLink = z.object({
  id: field.id.describe('Made by the client. Sent again, it gives the same link a new address.'),
  name: field.shortText('answerRequired').describe('Whom or what it is for'),
});
export type NewEventLink = z.infer<typeof newEventLink>;

const eventLinks = z.object({
  links: z.array(z.object({ id: z.string(), name: z.string() })).describe('Without those that are withdrawn'),
  expiresAt: z.string(),
  hasExpired: z.boolean(),
});
export type EventLinkList = z.infer<typeof eventLinks>;

/** The three admin routes that keep an event's links for one use. Each needs its `access` and `permission`. */
export const eventLinkRoutes = {
  list: { summary: "An event's links", response: eventLinks },
  make: {
    summary: 'Make a link for one event. Its address is given only here.',
    body: newEventLink,
    response: z.object({ url: z.string() }),
  },
  withdraw: { summary: 'Withdraw a link' },
};
