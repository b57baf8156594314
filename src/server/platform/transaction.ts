import type { Insertable } from 'kysely';
import type { LogCode } from '../../shared/platform/catalogues.ts';
import { languageCodes } from '../../shared/platform/languages.ts';
import { priorityOf, rankOf } from '../../shared/platform/mail-priorities.ts';
import { type CommitteeMailCode, logPermissionOf, type Topic } from '../../shared/platform/permissions.ts';
import type { Values } from '../../shared/platform/problem.ts';
import { translatorOf } from '../../shared/platform/translator.ts';
import type { Database } from './db/database.ts';
import { insertRow } from './db/rows.ts';
import { searchKeyOf } from './db/search.ts';
import type { Db, Row, Tables } from './db/tables.ts';
import type { Feature } from './feature.ts';
import type { FileStore } from './files/file-store.ts';
import { authOf } from './http/caller.ts';
import { newId } from './ids.ts';
import type { LiveUpdate } from './live-updates.ts';
import { wordLogEntry } from './log-entry.ts';
import { type Mail, type Message, permissionToRead, type Recipient } from './mail/mail.ts';

export interface Actor {
  id: string;
  name: string;
  username: string;
}

/** Not the whole caller, whose password hash a task has no use for. */
export function actorOf({ id, name, username }: Actor): Actor {
  return { id, name, username };
}

export type CommitteeMessage = Message & { code: CommitteeMailCode };

/** One change, which commits together with its log entry and its mail. */
export class Transaction {
  /** Who was told what, so that an admin can be offered the same words for WhatsApp. */
  readonly notified: Mail[] = [];
  readonly liveUpdates = new Map<string, LiveUpdate>();
  readonly followUps: (() => Promise<unknown>)[] = [];

  constructor(
    readonly db: Db,
    readonly features: Feature[],
    readonly files: FileStore,
    private readonly database: Database,
    readonly sendsMail: boolean,
  ) {}

  get now(): string {
    return new Date().toISOString();
  }

  /** The actor is null for the command line and the system. `about` is the account that the act concerns. */
  async log(
    actor: Actor | null,
    code: LogCode,
    about: Pick<Actor, 'id' | 'name'> | null,
    details: Values = {},
  ): Promise<void> {
    const values = JSON.stringify(about ? { name: about.name, ...details } : details);
    await insertRow(this.db, 'logEntries', {
      actorId: actor?.id ?? null,
      username: actor?.username ?? null,
      accountId: about?.id ?? null,
      code,
      values,
      searchKey: searchKeyOf(
        about?.name ?? '',
        ...languageCodes.map((language) => wordLogEntry(translatorOf(language), { code, values })),
        actor?.username,
      ),
      createdAt: this.now,
    });
    const permission = logPermissionOf(code);
    this.liveUpdates.set(`logs ${permission}`, { topic: 'logs', permission });
  }

  async queueMail(mail: Mail): Promise<void> {
    await this.#queue([mail]);
  }

  /** In one statement, so give it a few hundred at most. */
  async queueMails(mails: Mail[]): Promise<void> {
    await this.#queue(mails);
  }

  /** Mails someone about their own account, and puts the same words on their home page. */
  async notify(mail: Mail): Promise<void> {
    const notice = await this.putOnHome(mail);
    await this.queueMail(mail);
    for (const feature of this.features) await feature.onNotified?.(this, notice, mail.path);
    this.notified.push(mail);
  }

  /** With no mail and no push, for a message that sends those by the member's choice. */
  putOnHome(mail: Mail): Promise<Row<'notices'>> {
    this.markStale('session', mail.to.id);
    return insertRow(this.db, 'notices', { ...this.#columnsOf(mail), accountId: mail.to.id });
  }

  /** The last word to someone whose account this change erases. Nothing of it is kept once it is sent. */
  async mailErasedAccount(mail: Mail): Promise<void> {
    if (this.sendsMail) await this.#queue([mail], { accountId: null });
    this.notified.push(mail);
  }

  /** Mails those who hold the permission that is declared for the message, about something that waits for them. */
  async mailCommittee(message: CommitteeMessage): Promise<void> {
    for (const to of await this.#recipientsOf(message)) await this.queueMail({ ...message, to });
  }

  /** The same people, by mail and on their home page. The one who acted is told too: their account may be stolen. */
  async notifyCommittee(message: CommitteeMessage): Promise<void> {
    for (const to of await this.#recipientsOf(message)) await this.notify({ ...message, to });
  }

  /** Leaves out the one who acted, and the one whom it is about. */
  async notifyRestOfCommittee(message: CommitteeMessage): Promise<void> {
    for (const to of await this.#recipientsOf(message)) {
      if (to.id !== message.actorId && to.id !== message.aboutAccountId)
        await this.notify({ ...message, to });
    }
  }

  /** Every role, whatever is declared, for an act by which an admin could silence those who would notice. */
  warnEveryRole(message: CommitteeMessage): Promise<void> {
    return this.notifyCommittee({ ...message, values: { ...message.values, isForEveryRole: 'true' } });
  }

  /** After the commit, open admin screens fetch the topic again, and the account's own tabs their session. */
  markStale(topic: Topic, accountId?: string): void {
    this.liveUpdates.set(`${topic} ${accountId}`, { topic, accountId });
  }

  /** For what cannot be rolled back, such as deleting a file. */
  afterCommit(followUp: () => Promise<unknown>): void {
    this.followUps.push(followUp);
  }

  /** For an erasure, so that the database keeps no copy of the deleted rows. */
  scrubAfterCommit(): void {
    this.afterCommit(this.database.scrub);
  }

  #recipientsOf({ code, values }: CommitteeMessage): Promise<Recipient[]> {
    return authOf(this).holdersOf(this.db, permissionToRead(code, values));
  }

  #columnsOf(mail: Mail): Omit<Insertable<Tables['notices']>, 'accountId'> {
    const { to: _to, path: _path, priority: _priority, values = {}, ...columns } = mail;
    return { ...columns, id: newId(), values: JSON.stringify(values), createdAt: this.now };
  }

  async #queue(mails: Mail[], changes: { accountId?: null } = {}): Promise<void> {
    const rows = mails.flatMap((mail): Insertable<Tables['mails']>[] =>
      mail.to.email
        ? [
            {
              ...this.#columnsOf(mail),
              accountId: mail.to.id,
              recipient: mail.to.email,
              recipientName: mail.to.name,
              language: mail.to.language,
              path: this.sendsMail ? mail.path : null,
              status: this.sendsMail ? 'waiting' : 'skipped',
              priority: rankOf(mail.priority ?? priorityOf(mail.code)),
              attempts: 0,
              nextAttemptAt: this.now,
              ...changes,
            },
          ]
        : [],
    );
    if (rows.length === 0) return;
    await this.db.insertInto('mails').values(rows).execute();
    this.markStale('mails');
  }
}
