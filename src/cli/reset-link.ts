import { makeResetLink } from '../server/core/accounts/change-password.ts';
import { findAccountByLogin } from '../server/core/accounts/queries.ts';
import { endTwoStep } from '../server/core/accounts/two-step.ts';
import { Problem } from '../server/platform/http/problem.ts';
import { inEnglish } from '../shared/platform/translator.ts';
import { withInstallation } from './with-installation.ts';

export function resetLink(login: string, { removeTwoStep }: { removeTwoStep?: boolean }): Promise<void> {
  return withInstallation(async ({ write, config }) => {
    const { to, path } = await write(async (tx) => {
      const account = await findAccountByLogin(tx.db, login);
      if (account && removeTwoStep) await endTwoStep(tx, null, account);
      if (account) return makeResetLink(tx, null, account);
      throw new Problem(404, login.includes('@') ? 'noUserWithEmail' : 'noUserWithUsername', { login });
    });
    console.log(inEnglish('terminal.resetLink', { name: to.name, link: config.publicUrl + path }));
  });
}
