import { addClass, enrol, payDues } from '../../../../test/support/dues.ts';
import { addHousehold } from '../../../../test/support/households.ts';

export const tables = {
  duesClasses: { inFile: null },
  duesFees: { inFile: null },
  duesYears: {
    inFile: (file) => file.duesYears,
    leftOut: 'subjectId householdId classId',
    holds: { className: 'Yearly' },
  },
};

export async function personWithRows(site) {
  await addClass(site, { name: 'Yearly' });
  const [person] = (await addHousehold(site, [{ name: 'Ravi Shah', account: true }])).people;
  await enrol(site, person.id, { memberClass: 'Yearly' });
  await payDues(site, person.id);
  return person.client;
}
