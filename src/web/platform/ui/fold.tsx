import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

export function Fold({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={open} className="group border-line border-t">
      <summary className="flex items-center justify-between gap-3 py-3 font-semibold">
        {title}
        <ChevronDown className="shrink-0 text-action group-open:rotate-180" />
      </summary>
      {children}
    </details>
  );
}
