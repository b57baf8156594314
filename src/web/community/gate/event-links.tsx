import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import type { EventLinkList, NewEventLink } from '../../../shared/community/gate/links.ts';
import { whatsAppAddress } from '../../../shared/platform/whatsapp.ts';
import { newRequestId } from '../../core/payments/request-id.ts';
import { formatInstant } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { confirm, SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { Dialog, openDialog } from '../../platform/ui/dialog.tsx';
import { TextField } from '../../platform/ui/fields.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { LinkDialog } from '../../platform/ui/link-dialog.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';

interface EventLinksProps {
  query: UseQueryResult<EventLinkList>;
  /** The words of the button that makes one. */
  makeLabel: string;
  /** Says what the link shows, and goes with it on WhatsApp. */
  lead: string;
  make(link: NewEventLink): Promise<{ url: string }>;
  withdraw(linkId: string): Promise<unknown>;
}

function NewLinkDialog({ query, makeLabel, lead, make }: EventLinksProps): ReactNode {
  const [id] = useState(newRequestId);
  const form = useForm({ defaultValues: { name: '' } });
  async function submit({ name }: { name: string }): Promise<void> {
    const { url } = await make({ id, name });
    void query.refetch();
    openDialog(
      <LinkDialog
        title={t('gate.links.for', { name })}
        lead={`${lead} ${t('gate.links.shownOnce')}`}
        link={url}
        whatsAppUrl={whatsAppAddress({ text: `${lead}\n${url}` })}
      />,
    );
  }
  return (
    <Dialog title={makeLabel}>
      <Form form={form} onSubmit={submit}>
        <TextField form={form} name="name" label={t('gate.links.name')} autoComplete="off" />
        <SubmitOrCancel>{t('gate.links.make')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

/** Lists, makes and withdraws an event's links for one use. */
export function EventLinks(props: EventLinksProps): ReactNode {
  const { query, makeLabel, withdraw } = props;
  const askToWithdraw = (id: string, name: string): void =>
    confirm({
      text: t('gate.links.confirmWithdraw', { name }),
      run: () => withdraw(id).then(() => query.refetch()),
    });
  return (
    <Loaded query={query}>
      {({ links, expiresAt, hasExpired }) =>
        hasExpired ? (
          <p className="text-soft">{t('gate.links.ended', { time: formatInstant(expiresAt) })}</p>
        ) : (
          <>
            {links.length > 0 && (
              <Rows bare>
                {links.map(({ id, name }) => (
                  <Row
                    key={id}
                    title={name}
                    lines={[t('gate.links.until', { time: formatInstant(expiresAt) })]}
                    end={
                      <More compact of={name}>
                        <Button look="danger" onClick={() => askToWithdraw(id, name)}>
                          {t('gate.links.withdraw')}
                        </Button>
                      </More>
                    }
                  />
                ))}
              </Rows>
            )}
            <Button
              look="secondary"
              className="self-start"
              onClick={() => openDialog(<NewLinkDialog {...props} />)}
            >
              {makeLabel}
            </Button>
          </>
        )
      }
    </Loaded>
  );
}
