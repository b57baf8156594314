import { Ban, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { NewReport } from '../../../shared/contract/safety.ts';
import { reportReasons } from '../../../shared/rules/stages.ts';
import { api } from '../../platform/api.ts';
import { useKeptForm } from '../../platform/kept-form.ts';
import { queryClient, refresh } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { Button } from '../../ui/button.tsx';
import { confirm, SubmitOrCancel } from '../../ui/confirm.tsx';
import { closeDialog, Dialog, openDialog } from '../../ui/dialog.tsx';
import { CheckboxField, RadioField, TextArea } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { toast } from '../../ui/toast.tsx';
import { useActingProfile } from '../accounts/session.ts';

interface Person {
  id: string;
  name: string;
}

/** After a block the profile is gone, so its page is left before anything is fetched again. */
function useLeaveProfile(): () => Promise<void> {
  const navigate = useNavigate();
  const { search } = useActingProfile();
  return async () => {
    queryClient.removeQueries({ queryKey: ['GET /api/profiles'] });
    await navigate(`/matrimony${search}`, { replace: true });
    await refresh('/api/');
  };
}

function ReportDialog({ id, name }: Person): ReactNode {
  const { as } = useActingProfile();
  const leaveProfile = useLeaveProfile();
  const form = useKeptForm(`report:${id}`, { reason: '', text: '', block: false });

  async function send(fields: { reason: string; text: string; block: boolean }): Promise<void> {
    const reason = fields.reason as NewReport['reason'];
    await api('POST /api/reports', { query: { as }, body: { ...fields, reason, profileId: id } });
    form.markSaved();
    closeDialog();
    toast(t('safety.report.done'));
    if (fields.block) await leaveProfile();
  }

  const options = reportReasons.map((value) => ({ value, label: t(`safety.report.reasons.${value}`) }));
  return (
    <Dialog title={t('safety.report.title', { name })}>
      <p className="text-soft">{t('safety.report.lead')}</p>
      <Form form={form} onSubmit={send}>
        <RadioField name="reason" label={t('safety.report.reason')} options={options} />
        <TextArea name="text" label={t('safety.report.text')} />
        <CheckboxField name="block" label={t('safety.report.block')} />
        <SubmitOrCancel>{t('safety.report.submit')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

export function SafetyButtons({ id, name }: Person): ReactNode {
  const { as } = useActingProfile();
  const leaveProfile = useLeaveProfile();
  const block = (): void =>
    confirm({
      text: t('safety.block.confirm', { name }),
      reversible: true,
      async run() {
        await api('POST /api/blocks', { query: { as }, body: { profileId: id } });
        toast(t('safety.block.done'));
        await leaveProfile();
      },
    });
  return (
    <div className="actions">
      <Button look="plain" onClick={() => openDialog(<ReportDialog id={id} name={name} />)}>
        <Flag className="size-5" />
        {t('safety.report.action')}
      </Button>
      <Button look="plain" onClick={block}>
        <Ban className="size-5" />
        {t('safety.block.action')}
      </Button>
    </div>
  );
}
