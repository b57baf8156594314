import type { FieldValues } from 'react-hook-form';
import type { Decision } from '../../../shared/platform/admin-tables.ts';
import { type Confirmation, confirm } from '../../platform/ui/confirm.tsx';
import { showDecision } from './decision.tsx';

interface Question<Fields extends FieldValues> extends Omit<Confirmation<Fields, Decision>, 'next'> {
  done: Parameters<typeof showDecision>[1];
  onDone?(): void;
}

/** Asks an admin 'Are you sure?', and then shows the decision. */
export function confirmDecision<Fields extends FieldValues>({
  run,
  done,
  onDone,
  ...question
}: Question<Fields>): void {
  confirm({ ...question, run: (fields: Fields) => showDecision(run(fields), done).then(onDone) });
}
