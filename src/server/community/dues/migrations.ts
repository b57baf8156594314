import { belongsTo, goesWith, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addDues({ table, index, countedId }: Schema): Promise<void> {
  await table('duesClasses', {
    id: 'text not null primary key',
    name: 'text not null',
    term: 'text not null',
    per: 'text not null',
    votes: 'integer not null',
  });
  await table(
    'duesFees',
    { classId: belongsTo('duesClasses'), fromYear: 'integer not null', feePaise: 'integer not null' },
    ['classId', 'fromYear'],
  );
  await table('duesYears', {
    id: countedId,
    subjectId: 'text not null',
    personId: goesWith('people'),
    householdId: goesWith('households'),
    classId: belongsTo('duesClasses'),
    year: 'integer not null',
    isLife: 'integer not null',
    heldFrom: 'text',
    heldUntil: 'text',
  });
  await index('duesYears', 'subject', ['subjectId']);
  // Everyone's standing is read from these two alone.
  for (const holder of ['personId', 'householdId'])
    await index('duesYears', holder, [holder, 'year', 'isLife', 'heldFrom', 'heldUntil'], {
      where: `"${holder}" is not null`,
    });
  await index('duesYears', 'life', ['isLife'], { where: '"isLife" = 1' });
}
