import type { Kysely, Selectable } from 'kysely';
import type { AccountTables } from './tables/accounts.ts';
import type { AssociationTables } from './tables/association.ts';
import type { MatchmakingTables } from './tables/matchmaking.ts';
import type { MessageTables } from './tables/messages.ts';
import type { PaymentTables } from './tables/payments.ts';
import type { PrintTables } from './tables/print.ts';
import type { ProfileTables } from './tables/profiles.ts';

export type { DetailCopies, PreferenceCopies } from './tables/profiles.ts';

export interface Tables
  extends AssociationTables,
    AccountTables,
    ProfileTables,
    MatchmakingTables,
    PaymentTables,
    MessageTables,
    PrintTables {}

export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
export type Account = Row<'accounts'>;
