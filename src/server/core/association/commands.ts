import { allSettings, type Settings } from '../../../shared/core/association/all-settings.ts';
import { changedFields } from '../../../shared/platform/changes.ts';
import { fieldList } from '../../../shared/platform/translator.ts';
import { insertRow, updateRows } from '../../platform/db/rows.ts';
import type { Row } from '../../platform/db/tables.ts';
import type { Feature } from '../../platform/feature.ts';
import { discardFiles, storeFiles } from '../../platform/files/orphans.ts';
import type { Caller } from '../../platform/http/caller.ts';
import { invalid } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import { type LogLine, type LogValue, logLines } from '../../platform/log-entry.ts';
import type { Services } from '../../platform/services.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion, versionOf } from '../../platform/versions.ts';
import type { ProposedSettings } from './handlers.ts';
import { readAssociation } from './queries.ts';

export function imageKey(file: string): string {
  return `association/${file}.png`;
}

export async function storeImage(services: Services, png: Buffer): Promise<string> {
  const file = newId();
  await storeFiles(services, [[imageKey(file), png]]);
  return file;
}

export function requireValidSettings(
  features: Feature[],
  proposed: ProposedSettings,
  fieldPrefix = '',
): void {
  const errors = features.flatMap((feature) => feature.settingErrors?.(proposed) ?? []);
  if (errors.length > 0)
    throw invalid(errors.map((error) => ({ ...error, field: fieldPrefix + error.field })));
}

function logLineOf(name: keyof Settings, before: unknown, after: unknown): LogLine {
  const { logLabel = `labels.settings.${name}`, logValue = plainLogValue } = allSettings[name];
  return { label: logLabel, from: logValue(before, after), value: logValue(after, before) };
}

function plainLogValue(value: unknown): LogValue {
  return typeof value === 'boolean' ? { key: value ? 'logs.on' : 'logs.off' } : String(value);
}

export async function createAssociation(
  tx: Transaction,
  settings: Partial<Settings>,
  { qrFile, origin }: Pick<Row<'association'>, 'qrFile' | 'origin'>,
): Promise<void> {
  await insertRow(tx.db, 'association', {
    id: 1,
    settings: JSON.stringify(settings),
    qrFile,
    origin,
    createdAt: tx.now,
  });
}

export async function changeSettings(
  tx: Transaction,
  admin: Caller,
  { version, ...changes }: Partial<Settings> & { version?: string | undefined },
): Promise<void> {
  const { settings, qrFile } = await readAssociation(tx.db);
  const changed = changedFields(settings, changes);
  if (changed.length === 0) return;
  requireVersion(version, versionOf(settings));
  const next = { ...settings, ...changes };
  requireValidSettings(tx.features, { settings: next, changes, qrFile });
  if (next.requireTwoStepOfAdmins && !admin.hasTwoStep) {
    throw invalid([{ field: 'requireTwoStepOfAdmins', code: 'ownTwoStepFirst' }]);
  }

  await updateRows(tx.db, 'association', { id: 1 }, { settings: JSON.stringify(next) });
  await tx.log(admin, 'association.changed', null, {
    fields: fieldList('settings', changed),
    ...logLines(...changed.map((name) => logLineOf(name, settings[name], next[name]))),
  });
  if (changed.includes('upiId')) {
    // Whoever can change where the money goes can steal it, so nobody does so unseen.
    const values = { from: settings.upiId || '—', to: next.upiId || '—', admin: admin.name };
    await tx.notifyCommittee({ code: 'upiIdChanged', values, path: '/' });
  }
  tx.markStale('association');
}

/** Null removes the image. */
export async function replaceImage(
  tx: Transaction,
  admin: Actor,
  image: 'qr' | 'logo',
  file: string | null,
): Promise<void> {
  const association = await readAssociation(tx.db);
  const previous = association[`${image}File`];
  if (previous === file) return;
  if (image === 'qr')
    requireValidSettings(tx.features, { settings: association.settings, changes: {}, qrFile: file });

  await tx.db.updateTable('association').set(`${image}File`, file).execute();
  await tx.log(admin, `association.${image}${file ? 'Changed' : 'Removed'}`, null);
  tx.markStale('association');
  if (image === 'qr')
    await tx.notifyCommittee({ code: 'qrChanged', values: { admin: admin.name }, path: '/' });
  if (previous) await discardFiles(tx, [imageKey(previous)]);
}
