import { press } from '../../../../test/browser/screen-steps.ts';

export const rows = {
  '/settings': [{ name: 'report-by-number', who: 'parent', prepare: press('Report A Family') }],
  '/settings/blocked': [{ name: 'blocked', who: 'parent' }],
  '/admin/manage/reports': [{ name: 'reports', who: 'admin' }],
};
