import { createContext, type ReactNode, use, useEffect, useId, useRef, useState } from 'react';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import { ApiError } from '../api.ts';
import type { ConflictControls } from '../persisted-form.ts';
import { saveEdit } from '../save-edit.ts';
import { errorText, t } from '../translate.ts';
import { Button, type ButtonProps } from './button.tsx';
import { Conflicts, type DescribeField } from './conflicts.tsx';
import { unfold } from './focus.ts';
import { ProblemNote } from './problem.tsx';

function goToField(field: HTMLElement | null): void {
  unfold(field);
  field?.focus();
}

interface FormState {
  id: string;
  busy: boolean;
  errors: NonNullable<ApiError['problem']['errors']>;
  labels: Map<string, string>;
}

const FormContext = createContext<FormState>({ id: '', busy: false, errors: [], labels: new Map() });

/** In the summary, these errors make sense only with their field's label. */
const GENERAL_ERRORS =
  /^(answerRequired|choiceRequired|valueInvalid|tooLong|phoneInvalid|minimumAgeInvalid)$/;

export function useField(name: string, label: string): { id: string; error: string | undefined } {
  const { id, errors, labels } = use(FormContext);
  useEffect(() => void labels.set(name, label), [labels, name, label]);
  const error = errors.find(({ field }) => field === name);
  return { id: `${id}${name}`, error: error && errorText(error) };
}

function ErrorLinks({ id, errors, labels }: FormState): ReactNode {
  // In the order of the page, which the server does not know.
  const order = [...labels.keys()];
  const sorted = [...errors].sort((one, other) => order.indexOf(one.field) - order.indexOf(other.field));
  return (
    <ul>
      {sorted.map((found) => {
        const [label, error] = [labels.get(found.field), errorText(found)];
        const isAmbiguous =
          GENERAL_ERRORS.test(found.code) ||
          errors.some((other) => other !== found && errorText(other) === error);
        return (
          <li key={found.field}>
            <button
              type="button"
              className="min-h-11 py-1 text-left font-semibold text-danger underline underline-offset-4"
              onClick={() => goToField(document.getElementById(`${id}${found.field}`))}
            >
              {label && isAmbiguous ? t('common.fieldError', { label, error }) : error}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export interface FormValues<Fields> {
  getValues(): Fields;
  watch(watcher: (fields: unknown, change: { name?: string }) => void): { unsubscribe(): void };
}

export interface FormFrameProps<Fields> {
  form: FormValues<NoInfer<Fields>> & Partial<ConflictControls>;
  onSubmit(fields: Fields): Promise<unknown>;
  failure?: ErrorCode | undefined;
  /** For a conflict in a field whose value is not what a person reads, such as a choice. */
  describe?: DescribeField;
  children: ReactNode;
}

/** The server does the checking. Its errors come beside their fields and in a focused summary. */
export function FormFrame<Fields>({
  form,
  onSubmit,
  failure,
  describe,
  children,
}: FormFrameProps<Fields>): ReactNode {
  const id = useId();
  const summary = useRef<HTMLDivElement>(null);
  const [labels] = useState(() => new Map<string, string>());
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  const [failures, setFailures] = useState(0);
  const [answered, setAnswered] = useState<string[]>([]);
  const refused = (error instanceof ApiError && error.problem.errors) || [];
  const errors = refused.filter(({ field }) => !answered.some((name) => `${field}.`.startsWith(`${name}.`)));
  const state = { id, busy, labels, errors };
  const showsError = error !== undefined && (errors.length > 0 || refused.length === 0);
  const hasConflicts = Boolean(form.conflicts?.().length);

  // A second try after a conflict must send the version that has been fetched since.
  const latestSubmit = useRef(onSubmit);
  useEffect(() => {
    latestSubmit.current = onSubmit;
  });

  const { watch } = form;
  useEffect(() => {
    if (!error) return undefined;
    return watch((_, { name }) => name && setAnswered((fields) => [...new Set([...fields, name])]))
      .unsubscribe;
  }, [watch, error]);

  useEffect(() => {
    if (failures === 0) return;
    summary.current?.focus({ preventScroll: true });
    summary.current?.scrollIntoView();
  }, [failures]);

  async function submit(): Promise<void> {
    if (busy) return;
    setBusy(true);
    const outcome = await saveEdit(form, () => latestSubmit.current(form.getValues())).then(
      (isSaved) => ({ isSaved, error: undefined }),
      (error: unknown) => ({ isSaved: false, error }),
    );
    setError(outcome.error);
    setAnswered([]);
    if (!outcome.isSaved) setFailures(failures + 1);
    setBusy(false);
  }

  return (
    <FormContext value={state}>
      <form
        noValidate
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        {(showsError || hasConflicts) && (
          <div ref={summary} tabIndex={-1} className="stack rounded-control">
            {showsError && (
              <ProblemNote error={error} failure={failure}>
                {errors.length > 0 && <ErrorLinks {...state} />}
              </ProblemNote>
            )}
            {hasConflicts && (
              <Conflicts
                form={form as ConflictControls}
                busy={busy}
                describe={(field, value) => ({ label: labels.get(field), ...describe?.(field, value) })}
              />
            )}
          </div>
        )}
        {children}
      </form>
    </FormContext>
  );
}

export function SubmitButton({
  busyLabel,
  children,
  ...props
}: ButtonProps & { busyLabel?: string }): ReactNode {
  const { busy } = use(FormContext);
  return (
    <Button type="submit" busy={busy} {...props}>
      {(busy && busyLabel) || children}
    </Button>
  );
}
