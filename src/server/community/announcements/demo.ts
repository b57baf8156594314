import type { AnnouncementInput } from '../../../shared/community/announcements/contract.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { findRow } from '../../platform/db/rows.ts';
import { type Demo, inventPhone } from '../../platform/demo.ts';
import { newId } from '../../platform/ids.ts';
import { change, insertAnnouncement } from './commands.ts';
import { plainly } from './submissions.ts';

const blank = { ...plainly, text: '', fileId: '', rites: [], contactName: '', contactPhone: '', address: '' };
const inDays = (days: number): string => fromNow(days * DAY).slice(0, 10);

type Invented = Pick<AnnouncementInput, 'kind' | 'title'> & Partial<AnnouncementInput>;

/** The newest first. */
function inventNotices(): Invented[] {
  return [
    {
      kind: 'condolence',
      title: 'Smt. Kamlaben Vyas',
      text: 'Kamlaben passed away peacefully at home, aged 86. She ran our kitchen at every Navratri for thirty years.',
      rites: [
        { name: 'Prayer meeting', date: inDays(2), time: '16:00', place: 'Sahyog Bhavan, main hall' },
        { name: 'Thirteenth day', date: inDays(12), time: '', place: 'At home' },
      ],
      contactName: 'Harish Vyas (son)',
      contactPhone: inventPhone(990_001),
      address: '12 Example Lane, Pune',
    },
    {
      kind: 'congratulation',
      title: 'Isha Kulkarni is now a chartered accountant',
      text: 'She passed at her first attempt. Our good wishes to Isha and her family!',
    },
    {
      kind: 'meeting',
      title: 'Annual general meeting',
      text: 'We meet on the last Sunday of next month at 10:30 am, in Sahyog Bhavan.\n\n1. The year’s accounts\n2. The scholarship fund\n3. Electing the committee\n\nLunch follows.',
      isPinned: true,
    },
    {
      kind: 'appeal',
      title: 'Help a student through college',
      text: 'Eleven students from our families have asked for help with next year’s fees. Every gift counts.',
      isPublic: true,
      fundId: 'scholarships',
    },
    {
      kind: 'general',
      title: 'The hall can be booked again',
      text: 'The new roof is finished. Call the office between 5 and 7 pm to book the hall for a family occasion.',
      isPublic: true,
    },
  ];
}

const submitted: Invented = {
  kind: 'congratulation',
  title: 'Fifty years of marriage for my parents',
  text: 'Our parents complete fifty years together this month. Please give them your blessings.',
};

export const demo: Demo = {
  name: 'announcements',
  after: ['members', 'donations'],
  settings: { hasAnnouncements: true },
  async fill(tx, { admin }) {
    for (const [index, notice] of inventNotices().entries()) {
      const state = { id: newId(), status: 'published', accountId: null } as const;
      const row = await insertAnnouncement(tx, admin, { ...blank, ...notice }, state);
      await change(tx, row, { tellingId: newId(), listedAt: fromNow(-4 * index * DAY) });
    }
    const member = await findRow(tx.db, 'accounts', { username: 'member' });
    const state = { id: newId(), status: 'waiting', accountId: member?.id ?? null } as const;
    await insertAnnouncement(tx, admin, { ...blank, ...submitted }, state);
  },
};
