import { publicSettings } from '../../../shared/core/association/all-settings.ts';
import type { AdminSettings, PublicAssociation } from '../../../shared/core/association/contract.ts';
import type { Config } from '../../config.ts';
import type { Feature } from '../../platform/feature.ts';
import { versionOf } from '../../platform/versions.ts';
import type { Association } from './queries.ts';

function logoUrl({ logoFile }: Association): string | null {
  return logoFile && `/api/association/logo?v=${logoFile}`;
}

export function presentToVisitor(association: Association, config: Config): PublicAssociation {
  const { settings } = association;
  return {
    ...publicSettings.parse(settings),
    grievanceEmail: settings.grievanceEmail || settings.contactEmail,
    grievancePhone: settings.grievancePhone || settings.contactNumber,
    logo: logoUrl(association),
    sendsMail: config.smtpUrl !== undefined,
    isDemo: association.origin === 'demo',
  };
}

export function presentToAdmin(association: Association, features: Feature[]): AdminSettings {
  const qrPath = features.find(({ qrImagePath }) => qrImagePath)?.qrImagePath ?? '/api/admin/settings/qr';
  const qrImage = association.qrFile && `${qrPath}?v=${association.qrFile}`;
  return {
    ...association.settings,
    qrImage,
    logo: logoUrl(association),
    version: versionOf(association.settings),
  };
}
