import { type Declared, declared } from '../../platform/declared.ts';
import type { Settings } from '../association/all-settings.ts';

/** One entry of a feature's `broadcastTopics`. Its label is the message `labels.broadcasts.<name>`. */
export interface TopicSpec {
  /** The switch of the part that it belongs to. */
  setting: keyof Settings;
  order: number;
  /** Who is mailed without having chosen. `roll` adds the addresses of those on the roll who have not joined. */
  mailedTo: 'roll' | 'joined' | 'nobody';
  /** Its pushes are not held until the morning, and its mail goes before other mail to a crowd. */
  isTimely?: true;
}

export type BroadcastTopic = keyof Declared<'broadcastTopics'>;

export const channels = ['mail', 'push'] as const;
export type Channel = (typeof channels)[number];

const specs: Record<string, TopicSpec> = declared('broadcastTopics');

export const broadcastTopics = new Map(
  Object.entries(specs).sort(([, one], [, other]) => one.order - other.order),
);

/** Those whose part is switched on. */
export function openTopics(settings: Settings): string[] {
  return [...broadcastTopics].filter(([, { setting }]) => settings[setting]).map(([name]) => name);
}
