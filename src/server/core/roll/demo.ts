import { type Demo, inventPhone } from '../../platform/demo.ts';
import { enrol } from './invitations.ts';

export const demo: Demo = {
  name: 'roll',
  async fill(tx, { admin }) {
    for (const [index, name] of ['Kanti Parekh', 'सुशीला देशमुख', 'ભાવના શાહ'].entries())
      await enrol(tx, admin, { name, phone: inventPhone(90 + index), email: '' });
  },
};
