import type { z } from 'zod';
import type { Messages } from './catalogues.ts';
import type { MessageKey } from './message-key.ts';

/** One entry of a feature's `settings`. Its label is the message `labels.settings.<name>`. */
export interface Setting<Value> {
  /** Checks what an admin typed. */
  input: z.ZodType<Value>;
  /** The value until one is saved, so that a new setting needs no migration. */
  default: NoInfer<Value>;
  /** Its form in the API's answers. Needed only if it is more than plain text, a number or a switch. */
  output?: z.ZodType<Value>;
  /** Whether visitors get it from `GET /api/association`. */
  isPublic?: true;
  atSetup?: 'required' | 'optional';
  /** For a label that means nothing outside its form. */
  logLabel?: MessageKey<Messages>;
  /** Words one side of a change for the log. */
  logValue?(value: Value, otherSide: Value): string | { key: MessageKey<Messages> };
}

export function setting<
  Input extends z.ZodType,
  const Options extends Omit<Setting<z.output<Input>>, 'input'>,
>(
  input: Input,
  options: Options & Omit<Setting<z.output<Input>>, 'input'>,
): Pick<Options, keyof Options & ('isPublic' | 'atSetup')> & Setting<z.output<Input>> & { input: Input } {
  return { ...options, input: input as Input & z.ZodType<z.output<Input>> };
}
