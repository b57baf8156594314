import { z } from 'zod';
import { type Declared, declared } from '../../platform/declared.ts';
import type { Setting } from '../../platform/setting.ts';

// The settings that all features declare, and the schemas that the routes make of them.

type All = Declared<'settings'>;
type NamesWith<Option> = { [Name in keyof All]: All[Name] extends Option ? Name : never }[keyof All];
type Inputs = { [Name in keyof All]: All[Name]['input'] };

export type Settings = { [Name in keyof All]: z.output<Inputs[Name]> };
type Outputs = { [Name in keyof All]: z.ZodType<Settings[Name], Settings[Name]> };

export const allSettings: Record<keyof All, Setting<unknown>> = declared('settings');

/** An object with what `pick` gives for each setting, without those for which it gives nothing. */
function fromSettings<Result>(pick: (setting: Setting<unknown>) => unknown): Result {
  const entries = Object.entries(allSettings).map(([name, setting]) => [name, pick(setting)]);
  return Object.fromEntries(entries.filter(([, picked]) => picked !== undefined));
}

function outputOf(setting: Setting<unknown>): z.ZodType {
  if (setting.output) return setting.output;
  if (setting.input instanceof z.ZodEnum) return setting.input;
  if (typeof setting.default === 'boolean') return z.boolean();
  return typeof setting.default === 'number' ? z.number() : z.string();
}

export const defaultSettings = fromSettings<Settings>((setting) => setting.default);
export const settingInputs = fromSettings<Inputs>((setting) => setting.input);
export const settingOutputs = fromSettings<Outputs>(outputOf);

export const publicSettings = z.object(
  fromSettings<Pick<Outputs, NamesWith<{ isPublic: true }>>>(
    (setting) => setting.isPublic && outputOf(setting),
  ),
);

export const setupSettings = z.object({
  ...fromSettings<Pick<Inputs, NamesWith<{ atSetup: 'required' }>>>((setting) =>
    setting.atSetup === 'required' ? setting.input : undefined,
  ),
  ...fromSettings<{ [Name in NamesWith<{ atSetup: 'optional' }>]: z.ZodDefault<Inputs[Name]> }>((setting) =>
    setting.atSetup === 'optional' ? setting.input.default(setting.default) : undefined,
  ),
});
