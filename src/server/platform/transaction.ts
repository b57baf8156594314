import type { Insertable } from 'kysely';
import type { LogCode } from '../../shared/platform/catalogues.ts';
import { languageCodes } from '../../shared/platform/languages.ts';
import type { Topic } from '../../shared/platform/permissions.ts';
import type { Values } from '../../shared/platform/problem.ts';
import { translatorOf } from '../../shared/platform/translator.ts';
import type { Config } from '../config.ts';
import { searchKeyOf } from './db/search.ts';
import type { Account, Db, Tables } from './db/tables.ts';
import type { Feature } from './feature.ts';
import type { FileStore } from './files/file-store.ts';
import { newId } from './ids.ts';
import type { LiveUpdate } from './live-updates.ts';
import { wordLogEntry } from './log-entry.ts';
import type { Mail, Message } from './mail/mail.ts';

export type Actor = Pick<Account, 'id' | 'name' | 'username'>;

/** One change, which commits together with its log entry and its mail. */
export class Transaction {
  readonly db: Db;
  readonly features: Feature[];
  readonly files: FileStore;

  /** Who was told what, so that an admin can be offered the same words for WhatsApp. */
  readonly notified: Mail[] = [];
  readonly liveUpdates = new Map<string, LiveUpdate>();
  readonly followUps: (() => Promise<unknown>)[] = [];
  readonly #sendsMail: boolean;

  constructor(
    db: Db,
    { features, files, config }: { features: Feature[]; files: FileStore; config: Config },
  ) {
    this.db = db;
    this.features = features;
    this.files = files;
    this.#sendsMail = config.smtpUrl !== undefined;
  }

  get now(): string {
    return new Date().toISOString();
  }

  /** The actor is null for the command line and the system. `about` is the account that the act concerns. */
  async log(
    actor: Actor | null,
    code: LogCode,
    about: Pick<Account, 'id' | 'name'> | null,
    details: Values = {},
  ): Promise<void> {
    const values = JSON.stringify(about ? { name: about.name, ...details } : details);
    await this.db
      .insertInto('logEntries')
      .values({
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
      })
      .execute();
    this.markStale('logs');
  }

  async queueMail(mail: Mail): Promise<void> {
    await this.#queue(mail, mail.to.id);
  }

  /** Mails someone about their own account, and puts the same words on their home page. */
  async notify(mail: Mail): Promise<void> {
    await this.db
      .insertInto('notices')
      .values({ ...this.#columnsOf(mail), accountId: mail.to.id })
      .execute();
    await this.queueMail(mail);
    this.notified.push(mail);
    this.markStale('session', mail.to.id);
  }

  /** The last word to someone whose account this change erases. Nothing of it is kept once it is sent. */
  async mailErasedAccount(mail: Mail): Promise<void> {
    if (this.#sendsMail) await this.#queue(mail, null);
    this.notified.push(mail);
  }

  /** Mails every admin about something that waits for them on the overview. */
  async mailAdmins(message: Message, also?: 'treasurer'): Promise<void> {
    for (const to of await this.#admins(also)) await this.queueMail({ ...message, to });
  }

  /** Treasurers and the one who acted too, whose account may be in someone else's hands. */
  async notifyEveryAdmin(message: Message): Promise<void> {
    for (const to of await this.#admins('treasurer')) await this.notify({ ...message, to });
  }

  /** Tells the admins, other than the one who acted, by mail and on their home page. */
  async notifyOtherAdmins(message: Message): Promise<void> {
    for (const to of await this.#admins()) {
      if (to.id !== message.actorId && to.id !== message.aboutAccountId)
        await this.notify({ ...message, to });
    }
  }

  /** After the commit, open admin screens fetch the topic again, and the account's own tabs their session. */
  markStale(topic: Topic, accountId?: string): void {
    this.liveUpdates.set(`${topic} ${accountId}`, { topic, accountId });
  }

  /** For what cannot be rolled back, such as deleting a file. */
  afterCommit(followUp: () => Promise<unknown>): void {
    this.followUps.push(followUp);
  }

  #admins(also: Account['role'] = 'admin'): Promise<Account[]> {
    return this.db.selectFrom('accounts').selectAll().where('role', 'in', ['admin', also]).execute();
  }

  #columnsOf(message: Message): Omit<Insertable<Tables['notices']>, 'accountId'> {
    return {
      id: newId(),
      aboutAccountId: message.aboutAccountId ?? null,
      actorId: message.actorId ?? null,
      profileId: message.profileId ?? null,
      code: message.code,
      values: JSON.stringify(message.values ?? {}),
      createdAt: this.now,
    };
  }

  async #queue(mail: Mail, accountId: string | null): Promise<void> {
    if (!mail.to.email) return;
    await this.db
      .insertInto('mails')
      .values({
        ...this.#columnsOf(mail),
        accountId,
        recipient: mail.to.email,
        recipientName: mail.to.name,
        language: mail.to.language,
        path: this.#sendsMail ? mail.path : null,
        status: this.#sendsMail ? 'waiting' : 'skipped',
        attempts: 0,
        nextAttemptAt: this.now,
      })
      .execute();
    this.markStale('mails');
  }
}
