/** What the command line prints. */
export const terminal = {
  fileUnreadable: '{path} could not be read: {cause}',
  import: {
    keepInvalid: 'Give the column as a number, counted from 1, such as --keep 14. Or give --keep all.',
    keepHint: "To keep them as the committee's own fields, add --keep all, or --keep {column} for one.",
    kept: "Kept as the committee's own fields: {columns}",
    admitInvalid: 'Give the line as a number, such as --admit 17.',
    admitHint: 'To let a former member in again, add --admit {line}.',
    refusedHint: 'Add --refused FILE to get the refused rows as a CSV file.',
    refusedUnwritable: '{path} could not be written: {cause}',
    row: 'Line {line}, {name}: {remark}',
    unnamedRow: 'Line {line}: {remark}',
    columnInvalid: 'Give the columns as --column name=1 --column phone=3. The fields are: {fields}.',
    would:
      'Nothing was changed. An import would add {add, number}, change {change, number}, leave {same, number} as they are and refuse {refuse, number}.',
    done: 'Added {add, number}, changed {change, number}, left {same, number} as they were and refused {refuse, number}. Invite them from the Roll screen.',
  },
  importProfiles: {
    help: 'import biodatas as drafts, which their families then confirm',
    file: 'a spreadsheet, or a text file or exported chat of biodatas',
    column: 'the column of a field, counted from 1, where it is not recognised; or ignore=N',
    admit: 'add a row that only looks like a repeat; the dry run gives its number',
    paid: 'mark these biodatas as already paid for, with the reason',
    columnInvalid:
      "Give a column as --column name=3. The fields are: {fields}, and the label of any of the community's own questions.",
    admitInvalid: 'Give the number that the dry run shows, such as --admit 17.',
    admitHint: 'If it is someone else, add --admit {place}.',
    paidInvalid: 'Give a short reason, such as --paid "Paid at the 2026 melava".',
    would:
      'Nothing was changed. An import would add {add, number} with {newAccounts, number} new accounts, pass over {same, number} imported before and refuse {refuse, number}.',
    done: 'Added {add, number} with {newAccounts, number} new accounts, passed over {same, number} imported before and refused {refuse, number}. No member sees a draft until its family agrees.',
  },
  photoImport: {
    help: 'a folder or a zip of photos, matched by full name or by the number in the sheet',
    line: '{file}: {remark}',
    skipped: 'Skipped {file}: {remark}',
    would: 'Photos that would be matched: {matched, number}. Not matched: {unmatched, number}.',
    correct: 'Check them, and give out those that are not matched, at {url}',
    noBatch: 'No biodata was imported, so no photo was added.',
  },
  reconcile: {
    summary:
      '{credits, plural, one {# credit} other {# credits}} in the file. {matched, number} of {waiting, number} waiting claims are matched.',
    dryRun: 'Nothing was recorded.',
    next: 'Nothing was approved. Approve the matched claims on the Payments screen.',
  },
  help: {
    imports: 'bring in what the association already holds',
    import: 'import the members from a spreadsheet',
    reconcile: 'match a bank statement with the claims, and approve nothing',
    allPurposes: 'list the claims of every purpose, and not only of the matrimony fee',
    table: 'a CSV, tab-separated, .xlsx or .xls file',
    dryRun: 'show what would happen, and change nothing',
    json: 'print every row as JSON',
    column: 'the column of a field, counted from 1, in place of the recognised ones',
    program: 'Membership and matrimony for a community association',
    serve: 'run the app',
    demo: 'fill an empty data folder with an invented association, and serve it',
    profiles: 'how many profiles to invent',
    password: 'the password of every demo log-in (default: random)',
    keep: "a column to keep as a field of the committee's own, counted from 1, or all",
    ignoreBlankRows: 'do not take blank rows for the ends of families',
    admit: 'the line of a former member to let in again, who is otherwise held back',
    refused: 'write the refused rows, with their reasons, to this new CSV file',
    backup: 'write one archive of everything, with photos, while the app runs',
    restore: 'check an archive, and put it in place of this installation',
    file: 'the archive, such as aangan.tar.gz',
    backups: 'list the automatic backups, here and in the bucket',
    fromBucket: 'take the backup from BACKUP_S3_URL: the one named as FILE, or else the newest',
    allowMissing: 'go on without the photos that the backup lacks',
    force: 'replace an association that is already here',
    doctor: 'check the database, files, mail, public URL, disk, backups, buckets and clock',
    skipReceipts: 'after a restore, go on from the last receipt number that was given out',
    receiptNumber: 'that number, such as 2026-27/0042',
    mailTo: 'also send a real mail to this address',
    removeTwoStep: 'also turn off two-step log-in, for a lost phone',
    resetLink: 'print a one-time link that sets a new password',
    login: 'an email, username or phone number',
  },
  running: 'Aangan is running at {url}',
  setup: 'To set up your association, open this link. It works once.\n\n  {link}\n',
  noMail: 'SMTP_URL is not set, so no mail is sent. Everything else works.',
  portTaken: 'Port {port} is in use by another program. Set PORT to a free one.',
  folderInUse:
    '{dataDir} is in use by another Aangan, which is serving or restoring. Nothing was changed. Stop that one first, or set DATA_DIR to another folder.',
  databaseInUse:
    '{purpose, select, serve {A restore is running on this database. Start the server when it has ended.} other {This database is in use by another Aangan, which is serving or restoring. Nothing was changed. Stop it on every machine first.}}',
  migrationLosesRows: 'Migration {migration} would delete rows of {table}, so nothing was changed.',
  databaseTooNew:
    'This database was written by a newer version of Aangan (migration {migration}). Install that version or a later one.',
  databaseUnreachable: 'The database could not be opened: {cause}',
  databaseForbidden:
    'PostgreSQL refused: {cause}. The user in DATABASE_URL must own the database and its tables. For a new database, have its administrator run: ALTER DATABASE name OWNER TO username;',
  databaseDamaged:
    'The database is damaged ({cause}). Stop the server, move the data folder aside or name an empty database, and restore the newest backup.',
  wrongSettings: 'Aangan cannot start, because of these settings:',
  settings: {
    PORT: 'PORT must be a whole number from 1 to 65535.',
    HOST: 'HOST must be an address to listen on, such as 127.0.0.1.',
    DATA_DIR: 'DATA_DIR must be the path of a folder.',
    PUBLIC_URL: 'PUBLIC_URL must be an address with no path, such as https://samaj.example.org.',
    DATABASE_URL: 'DATABASE_URL must look like postgres://user:password@host/database.',
    SMTP_URL:
      'SMTP_URL must look like smtps://user:password@host:465, or smtp://user:password@host:587?requireTLS=true. In the password, write # as %23, / as %2F, ? as %3F and % as %25.',
    MAIL_FROM: 'MAIL_FROM must hold an email address, such as committee@example.org.',
    MAIL_PER_DAY: 'MAIL_PER_DAY must be the number of mails that the provider takes in a day, such as 300.',
    MAIL_PER_MINUTE: 'MAIL_PER_MINUTE must be a whole number, 6 or more.',
    TRUST_PROXY: "TRUST_PROXY must be true, false, or the proxies' addresses with commas between.",
    RATE_LIMITS: 'RATE_LIMITS must be on or off.',
    BACKUP_DIR: 'BACKUP_DIR must be the path of a folder.',
    S3_URL: 'S3_URL must look like https://host/bucket, with no keys in it.',
    AWS_ACCESS_KEY_ID: 'AWS_ACCESS_KEY_ID is needed with S3_URL.',
    AWS_SECRET_ACCESS_KEY: 'AWS_SECRET_ACCESS_KEY is needed with S3_URL.',
    BACKUP_S3_URL: 'BACKUP_S3_URL must look like https://host/bucket, with no keys in it.',
    BACKUP_S3_ACCESS_KEY_ID: 'BACKUP_S3_ACCESS_KEY_ID or AWS_ACCESS_KEY_ID is needed with BACKUP_S3_URL.',
    BACKUP_S3_SECRET_ACCESS_KEY:
      'BACKUP_S3_SECRET_ACCESS_KEY or AWS_SECRET_ACCESS_KEY is needed with BACKUP_S3_URL.',
    BACKUP_S3_REGION: 'BACKUP_S3_REGION must be the name of a region.',
    AWS_REGION: 'AWS_REGION must be the name of a region.',
  },
  backup: {
    progress:
      '{files, plural, one {# file} other {# files}} and {rows, plural, one {# row} other {# rows}} so far',
    done: 'Saved {files, plural, one {# file} other {# files}} and {rows, plural, one {# row} other {# rows}} to {path} (format {format}).',
    lost: 'Warning: {count, plural, one {# file is} other {# files are}} missing from the store, and so from this backup. The first is {first}.',
    failed: 'The backup could not be written to {path}: {cause}',
    noRoom: 'The disk of {path} is too full. Free at least {megabytes, number} MB more.',
    listed: '{place} holds {count, plural, =0 {no backup.} one {# backup:} other {# backups, oldest first:}}',
    trialLacks:
      'In {name}, {count, plural, one {# file is} other {# files are}} missing or damaged. The first is {first}. The next backup copies again those that the site still has.',
    otherFile: '{path} exists and is not a backup, so it was left alone. Choose another name.',
  },
  restore: {
    whichFile: 'Name the archive, or add --from-bucket. "aangan backups" lists them.',
    noBucket: 'BACKUP_S3_URL is not set, so there is no bucket to restore from.',
    notFetched:
      'The backup could not be fetched from {place}: {cause}. Nothing was restored. "aangan backups" lists what is there.',
    filesMissing:
      '{path} keeps its photos in the folder "files" beside it, and there {count, plural, one {# file is} other {# files are}} missing or damaged. The first is {first}. Nothing was changed. Copy the whole folder of backups, or add --allow-missing to restore without them.',
    withoutFiles:
      'Warning: the backup of {madeAt} lacks {count, plural, one {# file} other {# files}}. The first is {first}.',
    noFile: 'There is no file at {path}. Nothing was changed.',
    isFolder: '{path} is a folder. Nothing was changed. Name one of the aangan-….tar.gz archives in it.',
    damaged: '{path} is damaged, or is not an Aangan backup ({cause}). Nothing was changed.',
    tooNew:
      'This backup was made by a newer version of Aangan ({version}). Install that version or a later one. Nothing was changed.',
    checked: 'The archive is whole. Aangan {version} made it at {madeAt} (format {format}).',
    notEmpty:
      'This installation already holds data. Nothing was changed. To replace it, stop the server and add --force.',
    inTheWay:
      'What is here could not be read and saved ({cause}). Nothing was changed. If it is damaged, move the data folder aside or name an empty database, and restore again.',
    foreignTable: "The table {table} is not one of Aangan's, so it was left in the archive.",
    keptPresent: 'What was here is saved as {path}.',
    failed:
      'The restore stopped: {cause}. The tables change all at once or not at all, so it is safe to run it again.',
    done: 'Restored {files, plural, one {# file} other {# files}} and {rows, plural, one {# row} other {# rows}}. Everyone must log in again.',
    linksEnded:
      'Printed slips, invitations and reset links have ended. Print or send new ones from the Roll screen.',
    deletionsReturn:
      'Warning: accounts, profiles and photos that were deleted after {madeAt} have come back. Delete them again.',
  },
  receipts: {
    notInBackup:
      'Warning: {count, plural, one {receipt {last} is} other {receipts {first} to {last} are}} not in this backup. No such number will be issued again. Record the payments anew.',
    lastKnown:
      '{last, select, none {No receipt is known here. If any} other {The last receipt number known here is {last}. If a later one}} was given out, run `aangan skip-receipts NUMBER` with the last one before you start the server.',
    invalid: 'Give the last receipt number that was given out, as it is printed, such as {example}.',
    skipped: 'The next receipt of that year will be {next}.',
  },
  doctor: {
    levels: { ok: 'ok', warn: 'warning', fail: 'FAILED' },
    checks: {
      database: 'Database',
      files: 'Files',
      mail: 'Mail',
      publicUrl: 'Public URL',
      disk: 'Disk',
      bucket: 'Bucket',
      clock: 'Clock',
      backups: 'Backups',
    },
    mail: {
      subject: 'Test mail from aangan doctor',
      text: 'This mail reached you, so the mail settings work.',
    },
    findings: {
      error: '{cause}',
      databaseSound:
        '{dialect, select, sqlite {SQLite is sound} other {PostgreSQL answers}}, and its schema is up to date.',
      notSetUp: 'No association is set up here. If there should be one, check DATA_DIR and DATABASE_URL.',
      notMigrated: 'The next start will back it up and migrate it.',
      filesPresent: 'The store can be written, and holds all {count, number} files.',
      filesUnreadable: 'A test file could not be read back.',
      filesUndeletable: 'A test file was still there after it was deleted.',
      filesAllMissing:
        'All {count, number} files are missing from {place}. Check that it is the right place and is mounted, or restore a backup.',
      bucketWorks:
        '{url} can be written, read and deleted from, and keeps {days, plural, =0 {no old versions} one {old versions for a day} other {old versions for # days}}.',
      bucketVersioned:
        '{url} keeps old versions, so erased photos stay in it. Give it a lifecycle rule that deletes them within {mostDays, plural, one {a day} other {# days}}.',
      bucketVersionsUnknown:
        '{url} works, but does not say whether it keeps old versions. If it does, erased photos stay in it.',
      clockAlone:
        'It is {now} here, and nothing stored is later. There is no other clock to compare it with.',
      clockAgrees: 'It is {now} here, which agrees with {others}.',
      clockSkewed:
        'This machine is {minutes, plural, one {# minute} other {# minutes}} {way, select, ahead {ahead of} other {behind}} {other}. Set the clock that is wrong.',
      clockBeforeData:
        'It is {now} here, but the log or a backup is dated {latest}. The clock is wrong, or was then.',
      filesMissing: '{count, plural, one {# file is} other {# files are}} missing. The first is {first}.',
      noSmtp: 'SMTP_URL is not set, so no mail is sent.',
      smtpAccepts:
        'The SMTP server accepts the connection and its log-in. Mail goes from {from}, {perDay, plural, =0 {with no MAIL_PER_DAY} other {up to # a day}}. Only --mail-to ADDRESS shows that it arrives.',
      smtpSent: 'The SMTP server took a mail from {from} to {to}. See that it arrives, and not as spam.',
      smtpFails: '{cause} ({answer})',
      smtpUnencrypted:
        '{server} offers no STARTTLS, so the password travels unprotected. Use smtps://, or a port that offers it.',
      noSender:
        'The SMTP server accepts the connection, but no address to send from is known. Set MAIL_FROM.',
      mailPaused: 'The log-in works, but the queue is paused. {cause} ({answer})',
      urlAnswers: '{url} answers.',
      urlSilent: '{url} does not answer as Aangan ({cause}). Is the server running?',
      urlUnhealthy:
        '{url} answers that its {fault, select, photosMissing {photos are missing} other {database is damaged}}.',
      urlLocal: '{url} works only on this machine. Set PUBLIC_URL to the address that members type.',
      urlPlain: '{url} is not https, so passwords and photos travel unprotected.',
      diskFree: '{gigabytes, number} GB is free.',
      diskNeeded: '{gigabytes, number} GB is free, and the next backup needs about {megabytes, number} MB.',
      diskShort:
        'The next backup needs about {megabytes, number} MB, but {path} has only {spare, number} MB to spare. Older backups will be deleted early, or it will fail.',
      diskLow: 'Only {gigabytes, number} GB is free.',
      noBackup: 'None has been made yet. A running server makes one each day.',
      backupOld: "The last was made {hours, number} hours ago. Look for 'job failed' in the server's log.",
      backupReads:
        'The last was made {hours, plural, =0 {less than an hour} one {an hour} other {# hours}} ago, and {path} is whole.',
      backupStepFails:
        '{step, select, daily {The daily backup} bucket {Sending to the bucket} other {The trial restore}} failed at {checkedAt}: {failure}',
      backupLacksFiles:
        '{path} needs {count, plural, one {# file that is} other {# files that are}} missing or damaged in the folder "files" beside it. The first is {first}.',
      backupInFuture: '{name} is dated in the future, so the clock is wrong or was. It is not counted.',
      backupNotSent: 'No recent backup has reached {url}. A running server sends one each day.',
      backupElsewhere:
        'The last was made {hours, plural, =0 {less than an hour} one {an hour} other {# hours}} ago, but there is none in {path} on this machine.',
    },
  },
  resetLink: 'This link sets a new password for {name}. It works once, for one hour.\n\n  {link}\n',
  demo: {
    countInvalid: 'Give a whole number from 0 to 1000000.',
    notEmpty: '{place} holds data that is not the demo. Set DATA_DIR to an empty folder, and try again.',
    filling: 'Inventing an association with {profiles, number} profiles…',
    reusing: 'Using the demo that is already in {place}. Delete that folder to start afresh.',
    logIns: 'Everyone in the demo is invented. The password of every log-in is: {password}',
    approvalLinks: 'Approval links, as an admin would get them by mail:',
  },
} as const;
