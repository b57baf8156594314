import { sql } from 'kysely';

/** Adds copies of the newest log entry, with the usernames `copy1`, `copy2` and so on. */
export function lengthenLog({ write }, count, createdAt) {
  return write(
    ({ db }) =>
      sql`
        with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${sql.lit(count)})
        insert into "logEntries" ("actorId", username, "accountId", code, "values", "searchKey", "createdAt")
        select 'actor' || (n % 20), 'copy' || n, 'account' || (n * 37 % 5000), code, "values",
          "searchKey" || ' copy' || n, ${sql.lit(createdAt)}
        from numbers, (select * from "logEntries" order by id desc limit 1) as newest
        order by n`.execute(db),
    'long',
  );
}
