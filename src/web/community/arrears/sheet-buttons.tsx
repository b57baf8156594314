import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';

export function SheetButtons({ save }: { save(format: 'xlsx' | 'csv'): Promise<unknown> }): ReactNode {
  return (['xlsx', 'csv'] as const).map((format) => (
    <ActionButton key={format} run={() => save(format)}>
      <Download className="size-5" />
      {t(`arrears.${format}`)}
    </ActionButton>
  ));
}
