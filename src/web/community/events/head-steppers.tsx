import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { type Heads, headKinds, MOST_HEADS } from '../../../shared/community/events/replies.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';

interface StepperProps {
  label: string;
  value: number;
  onChange(value: number): void;
}

function Stepper({ label, value, onChange }: StepperProps): ReactNode {
  return (
    <div className="flex items-center gap-1">
      <span className="grow font-semibold">{label}</span>
      <Button
        look="plain"
        aria-label={t('events.reply.fewer', { label })}
        onClick={() => onChange(Math.max(0, value - 1))}
      >
        <Minus className="size-5" />
      </Button>
      <output aria-label={label} className="w-10 text-center font-semibold text-xl">
        {value}
      </output>
      <Button
        look="plain"
        aria-label={t('events.reply.more', { label })}
        onClick={() => onChange(Math.min(MOST_HEADS, value + 1))}
      >
        <Plus className="size-5" />
      </Button>
    </div>
  );
}

export function HeadSteppers({ form }: { form: UseFormReturn<Heads> }): ReactNode {
  const heads = form.watch();
  return (
    <div className="stack gap-2">
      {headKinds.map((name) => (
        <Stepper
          key={name}
          label={t(`events.reply.${name}`)}
          value={heads[name]}
          onChange={(value) => form.setValue(name, value)}
        />
      ))}
    </div>
  );
}
