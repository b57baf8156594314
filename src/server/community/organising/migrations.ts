import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addEventReminders({ table }: Schema): Promise<void> {
  await table('eventReminders', { replyId: belongsTo('eventReplies'), occasion: 'text not null' }, [
    'replyId',
  ]);
}
