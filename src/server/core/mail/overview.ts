import { countOf } from '../../platform/db/paging.ts';
import type { Feature } from '../../platform/feature.ts';
import { dropOutdatedMails } from './outdated.ts';

export const waiting: Feature['waiting'] = {
  permission: 'mail.manage',
  async count(services) {
    await dropOutdatedMails(services);
    const mails = services.db.selectFrom('mails').where('accountId', 'is not', null);
    return {
      mails: {
        waiting: await countOf(mails.where('status', '=', 'waiting')),
        failed: await countOf(mails.where('status', '=', 'failed')),
      },
    };
  },
};
