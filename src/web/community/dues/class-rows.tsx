import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { BEFORE } from '../../../shared/community/dues/choices.ts';
import type { ClassView } from '../../../shared/community/dues/contract.ts';
import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { dotted } from '../../core/people/words.ts';
import { api, onRefusal } from '../../platform/api.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { ClassDialog } from './class-dialog.tsx';

function confirmDeleting({ id, name }: ClassView): void {
  confirm({
    text: t('dues.classes.confirmDelete', { name }),
    async run() {
      await api('DELETE /api/admin/dues/classes/{id}', { params: { id } }).catch(
        onRefusal('notFound', () => {}),
      );
      await refresh('association');
    },
  });
}

function feesOf({ fees }: ClassView): string[] {
  const worded = fees.map(({ fromYear, feePaise }) =>
    t(fromYear === BEFORE ? 'dues.classes.feeBefore' : 'dues.classes.feeFrom', {
      amount: formatRupees(feePaise),
      year: nameOfFinancialYear(fromYear),
    }),
  );
  return worded.reverse();
}

export function ClassRows({ classes }: { classes: ClassView[] }): ReactNode {
  return (
    <Rows>
      {classes.map((one) => (
        <Row
          key={one.id}
          title={one.name}
          lines={[
            dotted(
              t(`dues.terms.${one.term}`),
              t(`dues.count.${one.per}`, { count: one.holders }),
              !one.votes && t('dues.classes.noVote'),
            ),
            ...feesOf(one),
          ]}
          end={
            <More of={one.name} compact>
              <Button onClick={() => openDialog(<ClassDialog id={one.id} />)}>
                <Pencil className="size-5" />
                {t('dues.classes.edit')}
              </Button>
              <Button look="danger" onClick={() => confirmDeleting(one)}>
                <Trash2 className="size-5" />
                {t('dues.classes.delete')}
              </Button>
            </More>
          }
        />
      ))}
    </Rows>
  );
}
