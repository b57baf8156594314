import { newId } from '../../src/server/platform/ids.ts';
import { Client, ok } from './client.ts';

export const stagePath = (meetId) => `/api/admin/meets/${meetId}/stage`;
export const linksPath = (meetId) => `/api/admin/meets/${meetId}/projector-links`;

/** Looks at the stage and then moves it, as the operator's screen does. */
export async function move(operator, meetId, name, rest = {}) {
  const { moves } = await ok(operator.get(stagePath(meetId)));
  return operator.post(`${stagePath(meetId)}/moves`, { after: moves, move: name, ...rest });
}

/** A new link, and a computer with no sign-in that holds it. */
export async function openProjector(operator, meetId) {
  const id = newId();
  const { url } = await ok(operator.post(linksPath(meetId), { id, name: 'Main hall' }));
  const token = new URL(url).hash.slice(1);
  const computer = new Client(operator.url);
  return {
    token,
    address: `/projector#${token}`,
    look: (held = {}) => computer.post('/api/projector', { token, ...held }),
    photo: (serial) => computer.post('/api/projector/photo', { token, serial }),
    withdraw: () => ok(operator.post(`${linksPath(meetId)}/withdraw`, { linkId: id })),
  };
}
