import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { MembersEvent } from '../../../shared/community/events/contract.ts';
import { feeOf, type Heads, headsOf, NOBODY } from '../../../shared/community/events/replies.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { HeadSteppers } from './head-steppers.tsx';

interface ReplyFormProps {
  event: MembersEvent;
  send(heads: Heads): Promise<void>;
  onCancel(): void;
}

export function ReplyForm({ event, send, onCancel }: ReplyFormProps): ReactNode {
  const { reply, seatsLeft } = event;
  const standing = reply?.status === 'notComing' ? null : reply;
  const { adults, children, guests } = standing ?? { ...NOBODY, adults: 1 };
  const form = useForm<Heads>({ defaultValues: { adults, children, guests } });
  const heads = form.watch();
  const [count, fee] = [headsOf(heads), feeOf(heads, standing ?? event)];
  const wouldWait = reply?.status !== 'going' && count > (seatsLeft ?? Infinity);
  const yes =
    wouldWait && !standing ? 'events.reply.joinQueue' : standing ? 'events.reply.save' : 'events.reply.yes';
  return (
    <Form form={form} onSubmit={send}>
      <HeadSteppers form={form} />
      {fee > 0 && <p className="font-semibold">{t('events.reply.fee', { amount: formatRupees(fee) })}</p>}
      {wouldWait && !standing && (
        <Note tone="wait">{t('events.reply.wouldWait', { free: seatsLeft ?? 0 })}</Note>
      )}
      <div className="actions max-sm:*:grow">
        <SubmitButton>{t(count === 0 ? 'events.notComing' : yes)}</SubmitButton>
        {count > 0 && reply?.status !== 'notComing' && (
          <ActionButton look="plain" run={() => send(NOBODY)}>
            {t('events.notComing')}
          </ActionButton>
        )}
        {reply && (
          <Button look="text" onClick={onCancel}>
            {t('events.reply.keep')}
          </Button>
        )}
      </div>
    </Form>
  );
}
