import { ChevronRight, Mic } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '../../platform/navigation.ts';
import { hallPath } from './own-meet.ts';

export function HallLink({ id, title, line }: { id: string; title: string; line: string }): ReactNode {
  return (
    <Link
      to={hallPath(id)}
      className="flex items-center gap-3 rounded-card border border-marigold bg-wait-wash px-4 py-3 leading-snug"
    >
      <Mic className="size-6 shrink-0 text-action" />
      <span className="min-w-0 grow">
        <span className="block font-semibold font-serif text-action text-lg">{title}</span>{' '}
        <span className="block">{line}</span>
      </span>
      <ChevronRight className="size-5 shrink-0 text-action" />
    </Link>
  );
}
