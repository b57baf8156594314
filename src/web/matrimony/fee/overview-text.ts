import { formatRupees } from '../../../shared/platform/display.ts';
import type { Overview } from '../../../shared/platform/overview.ts';
import type { Tile } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';

export function tileText(name: Tile['name'], { feePaise }: Partial<Overview>): string | undefined {
  if (name !== 'info' || feePaise === undefined) return undefined;
  return t('fee.infoTile', { fee: formatRupees(feePaise) });
}
