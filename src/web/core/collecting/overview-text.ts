import { formatRupees } from '../../../shared/platform/display.ts';
import type { Overview } from '../../../shared/platform/overview.ts';
import type { Tile } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';

export function tileText(name: Tile['name'], { heldPaise }: Partial<Overview>): string | undefined {
  return name === 'door' && heldPaise
    ? t('collecting.held.tile', { amount: formatRupees(heldPaise) })
    : undefined;
}
