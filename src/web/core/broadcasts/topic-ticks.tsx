import { type ReactNode, useState } from 'react';
import type { Channel } from '../../../shared/core/broadcasts/topics.ts';
import { api, type Output } from '../../platform/api.ts';
import { refetch } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { showProblem } from '../../platform/ui/dialog.tsx';
import { Choice } from '../../platform/ui/fields.tsx';
import { toast } from '../../platform/ui/toast.tsx';

export type TopicChoice = Output<'GET /api/broadcasts/choices'>[Channel][number];

/** Saved at the tap. It goes back to what the server holds if that fails. */
function TopicTick({ channel, topic, label, isWanted }: TopicChoice & { channel: Channel }): ReactNode {
  const [saving, setSaving] = useState<boolean>();
  async function choose(): Promise<void> {
    if (saving !== undefined) return;
    setSaving(!isWanted);
    await api('PUT /api/broadcasts/choices', { body: { topic, channel, isWanted: !isWanted } }).then(
      () => toast(t('broadcasts.saved')),
      (error: unknown) => void showProblem(error),
    );
    await refetch('GET /api/broadcasts/choices');
    setSaving(undefined);
  }
  return <Choice label={label} checked={saving ?? isWanted} onChange={choose} />;
}

interface TopicTicksProps {
  label: string;
  channel: Channel;
  choices: TopicChoice[];
}

export function TopicTicks({ label, channel, choices }: TopicTicksProps): ReactNode {
  return (
    <fieldset aria-label={label}>
      {choices.map((choice) => (
        <TopicTick key={choice.topic} channel={channel} {...choice} />
      ))}
    </fieldset>
  );
}
