import { dateIn } from '../../src/shared/platform/dates.ts';
import { turnOnTwoStep } from '../support/authenticator.ts';
import { ok } from '../support/client.ts';
import { addChild, handoverToken, open, sendInterest, setAvailability } from '../support/matchmaking.ts';
import { anyPhoto } from '../support/pictures.ts';
import { importRoll, paymentOf, sendTable, statementOf } from '../support/tables.ts';

/** Profiles in every state, and what passes between them. Gives the people who can log in. */
export async function fillMatrimony(site) {
  const { admin } = site;
  const today = dateIn('Asia/Kolkata');
  for (const image of ['qr', 'logo'])
    await ok(
      admin.upload(`/api/admin/settings/${image}`, await anyPhoto(), { method: 'PUT', field: 'image' }),
    );
  await ok(admin.patch('/api/admin/settings', { mission: 'समाज की सेवा', interestsPerWeek: 12 }));

  const bride = await site.bride({ name: 'काव्या जोशी', contactAudience: 'accepted' });
  const groom = await site.groom({ gotra: 'Bharadwaj', location: 'New Delhi' });
  const parent = await site.groom({ name: 'Rohan Shah', gotra: 'Vatsa', location: 'Surat' });
  const daughter = await addChild(site, parent, { name: 'Hetal Shah', gotra: 'Vatsa' });
  const unwelcome = await site.groom({ name: 'Vikram Rao', gotra: 'Atri' });
  const married = await site.bride({ name: 'Meera Iyer' });
  const people = {
    bride,
    groom,
    parent,
    treasurer: await site.treasurer(),
    incoming: await site.incoming(),
  };
  for (const stage of [
    'paymentUnderReview',
    'paymentRejected',
    'paymentApproved',
    'submitted',
    'returned',
    'suspended',
    'deleted',
  ])
    people[stage] = await site.member(stage);

  await ok(bride.upload(`/api/profiles/${bride.profileId}/photos`, await anyPhoto()));
  await ok(
    people.paymentApproved.patch(`/api/profiles/${people.paymentApproved.profileId}/draft`, {
      answers: { name: 'Half Done' },
    }),
  );
  await ok(groom.put('/api/preferences', { ageMin: 22, ageMax: 35, place: 'Pune' }));
  await ok(groom.put(`/api/shortlist/${daughter.profileId}`));
  await ok(groom.put(`/api/shortlist/${daughter.profileId}/note`, { note: 'Ask Mama about them' }));
  await ok(open(groom, daughter));
  const interest = await ok(sendInterest(groom, bride, { note: 'Namaste' }));
  await ok(bride.post(`/api/interests/${interest.id}/accept`, { keepAddressesBack: true }));
  await ok(sendInterest(daughter, groom));
  await ok(sendInterest(unwelcome, bride, { note: 'Answer at once' }));
  const { number } = await ok(open(unwelcome, unwelcome));
  await ok(bride.post('/api/reports', { number, reason: 'harassment', text: 'He keeps calling' }));
  await ok(bride.post('/api/blocks', { profileId: unwelcome.profileId }));
  await ok(setAvailability(married, 'married'));
  await handoverToken(parent, daughter.profileId);
  await turnOnTwoStep(unwelcome);

  await ok(
    admin.post(`/api/admin/payments/${married.paymentId}/refund`, {
      reason: 'Paid twice',
      amountPaise: 10_000,
      refundedOn: today,
    }),
  );
  const { reference } = await paymentOf(admin, people.paymentUnderReview.paymentId);
  await ok(sendTable(admin, '/api/admin/statements', statementOf([today, reference, 501])));
  await importRoll(
    admin,
    'Name,Mobile,Email\nRamlal Mantri,5550107001,\nસુનંદા પટેલ,5550107002,sunanda@example.org\n',
  );
  await importRoll(admin, 'Name,Mobile,Email\nRamlal Mantri,5550107001,ramlal@example.org\n');
  await ok(admin.delete(`/api/admin/accounts/${(await site.member()).id}`));

  await ok(
    bride.put(`/api/profiles/${bride.profileId}/print-consent`, {
      details: true,
      photo: true,
      contacts: false,
    }),
  );
  await ok(admin.put('/api/admin/booklet-design', { paper: 'A5' }));
  await ok(admin.upload('/api/admin/booklet-sponsors', await anyPhoto(), { field: 'image' }));
  await ok(bride.upload(`/api/profiles/${bride.profileId}/photos/pending`, await anyPhoto()));
  return Object.values(people);
}
