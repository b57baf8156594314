import { useSession } from '../../core/accounts/session.ts';
import type { Address } from '../../platform/navigation.ts';
import { t } from '../../platform/translate.ts';

/** The secretary writes a notice, and anyone else sends one to the committee. */
export function useWriteLink(): { to: Address; children: string } {
  return useSession()?.account.permissions.includes('announcements.manage')
    ? { to: '/admin/manage/notices/write', children: t('announcements.write') }
    : { to: '/notices/mine', children: t('announcements.submit.title') };
}
