import { CircleAlert, CircleCheck, Clock, Info } from 'lucide-react';
import type { ReactNode } from 'react';

const tones = {
  plain: { colours: 'bg-wash text-ink', Icon: Info },
  good: { colours: 'bg-good-wash text-good', Icon: CircleCheck },
  wait: { colours: 'bg-wait-wash text-wait', Icon: Clock },
  danger: { colours: 'bg-danger-wash text-danger', Icon: CircleAlert },
};

export type Tone = keyof typeof tones;

interface StatusProps {
  tone?: Tone;
  children: ReactNode;
}

export function Badge({ tone = 'plain', children }: StatusProps): ReactNode {
  const { colours, Icon } = tones[tone];
  return (
    <span
      className={`inline-flex w-fit items-center gap-1.5 rounded-card px-3 py-0.5 font-semibold wrap-normal ${colours}`}
    >
      {tone !== 'plain' && <Icon className="size-4 shrink-0" />}
      {children}
    </span>
  );
}

export function Note({ tone = 'plain', children }: StatusProps): ReactNode {
  const { colours, Icon } = tones[tone];
  return (
    <div className={`flex gap-3 rounded-control p-3 text-left ${colours}`}>
      <Icon className="mt-1 size-5 shrink-0" />
      <div className="min-w-0 whitespace-pre-line">{children}</div>
    </div>
  );
}
