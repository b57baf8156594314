import type { Pass } from '../../../shared/community/gate/contract.ts';
import { t } from '../../platform/translate.ts';

export function headsText({ heads, admitted }: Pick<Pass, 'heads' | 'admitted'>): string {
  return admitted > 0 ? t('gate.headsIn', { heads, admitted }) : t('gate.heads', { heads });
}

export function nameOf({ name }: { name: string | null }): string {
  return name ?? t('gate.nameErased');
}

/** Each is named, so that its words come with the screen. The gate cannot wait for a second download. */
export function refusalText(refusal: NonNullable<Pass['refusal']>): string {
  return {
    passUsed: t('errors.passUsed'),
    passWaiting: t('errors.passWaiting'),
    passNotComing: t('errors.passNotComing'),
    passCancelled: t('errors.passCancelled'),
  }[refusal];
}
