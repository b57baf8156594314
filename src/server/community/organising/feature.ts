import { MINUTE } from '../../../shared/platform/dates.ts';
import type { Feature } from '../../platform/feature.ts';
import { whileReplyStands } from './commands.ts';
import { addEventReminders } from './migrations.ts';
import { forgetReminders, sendReminders, whileGoing } from './reminders.ts';
import { organisingRoutes } from './routes.ts';

export const organising: Feature = {
  tables: ['eventReminders'],
  migrations: { '013-organising': addEventReminders },
  routes: organisingRoutes,
  jobs: [{ name: 'eventReminders', every: 30 * MINUTE, run: sendReminders }],
  purge: forgetReminders,
  stillTrue: {
    eventReminder: whileGoing,
    registrationReminder: whileGoing,
    repliedForYou: whileReplyStands,
    seatsReleased: whileReplyStands,
  },
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
