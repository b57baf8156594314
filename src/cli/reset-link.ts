import { makeResetLink } from '../server/features/accounts/change-password.ts';
import { findAccountByLogin } from '../server/features/accounts/queries.ts';
import { Problem } from '../server/platform/http/problem.ts';
import { words } from '../shared/messages/server-words.ts';
import { withServices } from './with-services.ts';

export function resetLink(login: string): Promise<void> {
  return withServices(async ({ write, config }) => {
    const { to, path } = await write(async (tx) => {
      const account = await findAccountByLogin(tx.db, login);
      if (account) return makeResetLink(tx, null, account);
      throw new Problem(404, login.includes('@') ? 'noUserWithEmail' : 'noUserWithUsername', { login });
    });
    console.log(words('terminal.resetLink', { name: to.name, link: config.publicUrl + path }));
  });
}
