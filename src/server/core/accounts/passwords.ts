import { hash, verify } from '@node-rs/argon2';
import { invalid } from '../../platform/http/problem.ts';

/** Words that Indian users often put before "@123", and that the common list lacks or ranks low. */
const LOCAL_FAVOURITES =
  `india bharat hindustan jaihind ganesh ganesha krishna shiva sairam omsairam jaishriram
  jaishreeram hanuman mahadev radhe mumbai delhi pune sachin cricket samaj aangan admin welcome password pass
  passw0rd p@ssw0rd p@ssword abc abcd qwerty`.split(/\s+/);

const USUAL_ENDING = /[@#$!%*?&_]?(1|12|123|1234|12345|123456|(19|20)\d\d)?[@#$!%*?&_]?$/;

async function isCommon(password: string): Promise<boolean> {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  const common = dictionary['passwords-common'];
  const lower = password.toLowerCase();
  const stem = lower.replace(USUAL_ENDING, '');
  return common.includes(lower) || LOCAL_FAVOURITES.includes(stem) || common.slice(0, 100).includes(stem);
}

/** argon2id at 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password, { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

export async function hashNewPassword(password: string, field = 'password'): Promise<string> {
  if (await isCommon(password)) throw invalid([{ field, code: 'passwordCommon' }]);
  return hashPassword(password);
}

export async function isRightPassword(passwordHash: string | null, password: string): Promise<boolean> {
  return passwordHash !== null && verify(passwordHash, password);
}
