import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { Rite } from '../../../shared/community/announcements/contract.ts';
import { MOST_RITES } from '../../../shared/community/announcements/rules.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { Field, FieldGroup } from '../../platform/ui/field-frame.tsx';

const boxes = [
  ['name', 'text'],
  ['date', 'date'],
  ['time', 'time'],
  ['place', 'text'],
] as const;

export function RitesField(): ReactNode {
  const { field } = useController({ name: 'rites' });
  const rites: Rite[] = JSON.parse(field.value);
  const save = (changed: Rite[]): void => field.onChange(JSON.stringify(changed));
  const type = (index: number, typed: Partial<Rite>): void =>
    save(rites.map((rite, at) => (at === index ? { ...rite, ...typed } : rite)));
  const hint = rites.length === 0 ? t('announcements.form.ritesHint') : undefined;

  function add(): void {
    const name = rites.length === 0 ? t('announcements.form.firstRite') : '';
    save([...rites, { name, date: '', time: '', place: '' }]);
  }

  return (
    <FieldGroup name="rites" label={t('announcements.form.rites')} hint={hint}>
      {() => (
        <div className="flex flex-col items-start gap-3">
          {rites.map((rite, index) => (
            <div key={index} className="grid w-full gap-3 border-line border-l-4 pl-3 sm:grid-cols-2">
              {boxes.map(([part, kind]) => (
                <Field
                  key={part}
                  name={`rites.${index}.${part}`}
                  label={t(`announcements.form.rite.${part}`)}
                >
                  {(control) => (
                    <input
                      {...control}
                      type={kind}
                      className="control"
                      value={rite[part]}
                      onChange={({ target }) => type(index, { [part]: target.value })}
                    />
                  )}
                </Field>
              ))}
              <Button
                look="text"
                className="justify-self-start"
                onClick={() => save(rites.filter((_, at) => at !== index))}
              >
                {t('announcements.form.removeRite')}
              </Button>
            </div>
          ))}
          {rites.length < MOST_RITES && (
            <Button look="plain" onClick={add}>
              <Plus className="size-5" />
              {t('announcements.form.addRite')}
            </Button>
          )}
        </div>
      )}
    </FieldGroup>
  );
}
