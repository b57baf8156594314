import { choose } from '../../../../test/browser/screen-steps.ts';

export const rows = {
  '/admin/manage/statement': [
    {
      name: 'statement',
      who: 'treasurer',
      prepare: choose(
        'Date,Narration,Debit,Credit\n01/04/2026,UPI/612345678903/NILESH PAREKH,,501.00\n02/04/2026,UPI/612345670000/S JOSHI,,500.00\n02/04/2026,UPI/612345670001/A GOKHALE/DONATION,,11000.00\n03/04/2026,BY CASH DEPOSIT,,4200.00',
      ),
    },
    {
      name: 'statement-columns',
      who: 'treasurer',
      prepare: choose('Kab,Kya,Aaya\n01/04/2026,UPI/612345678903/NILESH PAREKH,501.00'),
    },
  ],
};
