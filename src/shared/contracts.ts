// The routes of each feature. Their order means nothing.

export { accountsContract } from './core/accounts/contract.ts';
export { securityContract } from './core/accounts/security-contract.ts';
export { associationContract } from './core/association/contract.ts';
export { adminsContract } from './core/committee/contract.ts';
export { noticesContract } from './core/inbox/contract.ts';
export { logsContract } from './core/logs/contract.ts';
export { mailContract } from './core/mail/contract.ts';
export { membershipContract } from './core/membership/contract.ts';
export { paymentsContract } from './core/payments/contract.ts';
export { rollContract } from './core/roll/contract.ts';
export { setupContract } from './core/setup/contract.ts';
export { statementsContract } from './core/statements/contract.ts';
export { termsContract } from './core/terms/contract.ts';
export { biodataContract } from './matrimony/biodata/contract.ts';
export { bookletContract } from './matrimony/booklet/contract.ts';
export { browsingContract } from './matrimony/browsing/contract.ts';
export { feeContract } from './matrimony/fee/contract.ts';
export { interestsContract } from './matrimony/interests/contract.ts';
export { matchingContract } from './matrimony/matching/contract.ts';
export { profileOptionsContract } from './matrimony/profile-options/contract.ts';
export { profilesContract } from './matrimony/profiles/contract.ts';
export { safetyContract } from './matrimony/safety/contract.ts';
export { systemContract } from './platform/common/contract.ts';
export { backupsContract } from './upkeep/backups/contract.ts';
export { erasureContract } from './upkeep/erasure/contract.ts';
export { overviewContract } from './upkeep/overview/contract.ts';
