import { sessionOf } from '../../../../test/browser/screen-steps.ts';

/** A bride is on the demo's stage, and only the parent's son sees her card. */
async function asSon(client, demo) {
  for (const { id } of (await sessionOf(demo, 'parent')).profiles) {
    const { body } = await client.get(`/api/meets/demo-meet/hall?as=${id}`);
    if (body.onStage?.profile) return `/meet/hall?id=demo-meet&as=${id}`;
  }
  throw new Error('None of the parent’s children sees who is on stage');
}

export const rows = { '/meet/hall': [{ name: 'meet-hall', who: 'parent', address: asSon }] };
