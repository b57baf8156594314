import { createContext, type ReactNode, use, useEffect, useId, useRef, useState } from 'react';
import { type FieldValues, FormProvider, type UseFormReturn } from 'react-hook-form';
import type { ErrorCode } from '../../shared/messages/catalogues.ts';
import { ApiError } from '../platform/api.ts';
import { t, wordError } from '../platform/words.ts';
import { Button, type ButtonProps } from './button.tsx';
import { ProblemNote } from './problem.tsx';

interface FormState {
  id: string;
  busy: boolean;
  errors: NonNullable<ApiError['problem']['errors']>;
  labels: Map<string, string>;
}

const FormContext = createContext<FormState>({ id: '', busy: false, errors: [], labels: new Map() });

/** These say nothing in the summary without the name of their field. */
const GENERAL_ERRORS =
  /^(answerRequired|choiceRequired|valueInvalid|tooLong|phoneInvalid|minimumAgeInvalid)$/;

export function useField(name: string, label: string): { id: string; error: string | undefined } {
  const { id, errors, labels } = use(FormContext);
  useEffect(() => void labels.set(name, label), [labels, name, label]);
  const error = errors.find(({ field }) => field === name);
  return { id: `${id}${name}`, error: error && wordError(error) };
}

function ErrorLinks({ id, errors, labels }: FormState): ReactNode {
  // In the order of the page, which the server does not know.
  const order = [...labels.keys()];
  const sorted = [...errors].sort((one, other) => order.indexOf(one.field) - order.indexOf(other.field));
  return (
    <ul>
      {sorted.map((found) => {
        const [label, error] = [labels.get(found.field), wordError(found)];
        return (
          <li key={found.field}>
            <button
              type="button"
              className="min-h-11 py-1 text-left font-semibold text-danger underline underline-offset-4"
              onClick={() => document.getElementById(`${id}${found.field}`)?.focus()}
            >
              {label && GENERAL_ERRORS.test(found.code) ? t('common.fieldError', { label, error }) : error}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

interface FormProps<Fields extends FieldValues> {
  form: UseFormReturn<Fields>;
  onSubmit(fields: Fields): Promise<unknown>;
  failure?: ErrorCode | undefined;
  children: ReactNode;
}

/** The server does the checking. Its errors come beside their fields and in a focused summary. */
export function Form<Fields extends FieldValues>({
  form,
  onSubmit,
  failure,
  children,
}: FormProps<Fields>): ReactNode {
  const id = useId();
  const summary = useRef<HTMLDivElement>(null);
  const [labels] = useState(() => new Map<string, string>());
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  const state = { id, busy, labels, errors: (error instanceof ApiError && error.problem.errors) || [] };

  useEffect(() => {
    if (!error) return;
    summary.current?.focus({ preventScroll: true });
    summary.current?.scrollIntoView();
  }, [error]);

  async function submit(): Promise<void> {
    if (busy) return;
    setBusy(true);
    await onSubmit(form.getValues()).then(() => setError(undefined), setError);
    setBusy(false);
  }

  return (
    <FormProvider {...form}>
      <FormContext value={state}>
        <form
          noValidate
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            void submit();
          }}
        >
          {error !== undefined && (
            <div ref={summary} tabIndex={-1} className="rounded-control">
              <ProblemNote error={error} failure={failure}>
                {state.errors.length > 0 && <ErrorLinks {...state} />}
              </ProblemNote>
            </div>
          )}
          {children}
        </form>
      </FormContext>
    </FormProvider>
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
