import type { ReactNode } from 'react';
import type { Enrolment, Summary } from '../../../shared/community/dues/contract.ts';
import { api } from '../../platform/api.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { RadioField } from '../../platform/ui/fields.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { ClassDialog } from './class-dialog.tsx';

/** With a `name` it is for those who have that name in the register, and otherwise for those who have none. */
function confirmEnrolling({ classes, classless }: Summary, name?: string): void {
  const groups = (['heads', 'adults'] as const).filter((who) => classless[who] > 0);
  const { id: classId = '' } = classes.find(({ term }) => term === 'yearly') ?? classes[0] ?? {};
  confirm<{ classId: string; who: Enrolment['who'] }, void>({
    text: name ? t('dues.enrol.confirmNamed', { name }) : t('dues.enrol.confirm'),
    defaults: { classId, who: name ? 'named' : (groups[0] ?? 'adults') },
    fields: (form) => (
      <>
        {!name && (
          <RadioField
            form={form}
            name="who"
            label={t('dues.enrol.who')}
            options={groups.map((value) => ({
              value,
              label: t(`dues.enrol.${value}`, { count: classless[value] }),
            }))}
          />
        )}
        <RadioField
          form={form}
          name="classId"
          label={t('labels.person.memberClass')}
          hint={
            classes.some(({ id, term }) => id === form.watch('classId') && term === 'life')
              ? t('dues.classes.lifeHint')
              : undefined
          }
          options={classes.map((one) => ({ value: one.id, label: one.name }))}
        />
      </>
    ),
    async run({ classId: id, who }) {
      await api('POST /api/admin/dues/classes/{id}/members', { params: { id }, body: { who, name } });
      await refresh('association');
    },
  });
}

export function WithoutClass({ summary }: { summary: Summary }): ReactNode {
  const { classes, unknown, classless } = summary;
  const hasClasses = classes.length > 0;
  const showsClassless = hasClasses && classless.adults > 0;
  if (unknown.length === 0 && !showsClassless) return null;
  return (
    <section className="flex flex-col gap-2">
      <h2>{t('dues.enrol.title')}</h2>
      <Rows>
        {unknown.map(({ name, people }) => (
          <Row
            key={name}
            title={name}
            lines={[t('dues.enrol.named', { count: people })]}
            end={
              <>
                <Button look="secondary" onClick={() => openDialog(<ClassDialog name={name} />)}>
                  {t('dues.enrol.setFee')}
                </Button>
                {hasClasses && (
                  <More of={name} compact>
                    <Button onClick={() => confirmEnrolling(summary, name)}>{t('dues.enrol.move')}</Button>
                  </More>
                )}
              </>
            }
          />
        ))}
        {showsClassless && (
          <Row
            title={t('dues.enrol.none', { count: classless.adults })}
            lines={[t('dues.enrol.oweNothing')]}
            end={
              <Button look="text" onClick={() => confirmEnrolling(summary)}>
                {t('dues.enrol.give')}
              </Button>
            }
          />
        )}
      </Rows>
    </section>
  );
}
