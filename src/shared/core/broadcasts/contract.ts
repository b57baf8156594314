import { z } from 'zod';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { channels } from './topics.ts';

const link = z.object({
  token: z.string('unsubscribeLinkInvalid').regex(/^[\w.-]{1,200}$/, 'unsubscribeLinkInvalid'),
});
const choice = z.object({ topic: z.string(), label: z.string(), isWanted: z.boolean() });
const unsubscribing = z.object({
  label: z.string().describe('The topic of the mail that held the link'),
  isWanted: z.boolean(),
});

export const broadcastsContract = {
  'GET /api/broadcasts/choices': {
    summary: 'The topics that a member can choose, and which they get by mail and by push',
    access: 'member',
    beforeAgreement: true,
    response: z.object({
      mail: z.array(choice).describe('Empty where the site sends no mail'),
      push: z.array(choice),
    }),
  },
  'PUT /api/broadcasts/choices': {
    summary: 'Choose whether to get a topic',
    access: 'member',
    beforeAgreement: true,
    body: z.object({ topic: field.id, channel: z.enum(channels, 'choiceRequired'), isWanted: z.boolean() }),
  },
  'POST /api/unsubscribe/state': {
    summary: 'What the link in a mail would stop. It changes nothing.',
    access: 'public',
    body: link.extend(field.inLanguage.shape),
    response: unsubscribing,
  },
  'PUT /api/unsubscribe': {
    summary: 'Stop the mail of the topic that a link names, or undo that',
    access: 'public',
    body: link.extend({ isWanted: z.boolean() }),
  },
  'POST /api/unsubscribe': {
    summary: 'The one-click unsubscribe of RFC 8058',
    access: 'public',
    query: link,
    acceptsForm: true,
  },
  'GET /api/unsubscribe': {
    summary: 'Leads to the page, for a mail program that opens the one-click address. It changes nothing.',
    access: 'public',
    query: link,
    produces: 'text/plain',
  },
} satisfies Contract;
