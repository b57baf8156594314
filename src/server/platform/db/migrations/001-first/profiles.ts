import { belongsTo, goesWith, type Schema } from '../schema-builder.ts';

export async function createProfiles({ table, index }: Schema): Promise<void> {
  await table('profiles', {
    id: 'text not null primary key',
    number: 'integer',
    accountId: belongsTo('accounts'),
    review: 'text not null',
    reviewReason: 'text',
    availability: 'text not null',
    createdAt: 'text not null',
    submittedAt: 'text',
    candidateAgreedAt: 'text',
    approvedAt: 'text',
    phoneCheckedAt: 'text',
    idSeenAt: 'text',
    changed: 'text',
    earlier: 'text',
    ip: 'text',
    browsedAt: 'text',
    newSince: 'text',
    pausesAt: 'text',
    name: 'text',
    nameKey: 'text',
    nameSounds: 'text',
    gender: 'text',
    birthDate: 'text',
    photoId: 'text',
    job: 'text',
    location: 'text',
    placeKeys: 'text',
    placeBits: 'integer',
    heightInches: 'integer',
    educationRank: 'integer',
    incomeThousands: 'integer',
    maritalStatus: 'text',
    diet: 'text',
    manglik: 'text',
    gotraKey: 'text',
    mothersGotraKey: 'text',
    contactAudience: 'text',
    photoAudience: 'text',
    wantCount: 'integer',
    wantAgeMin: 'integer',
    wantAgeMax: 'integer',
    wantHeightMin: 'integer',
    wantHeightMax: 'integer',
    wantEducationRank: 'integer',
    wantIncomeThousands: 'integer',
    wantPlaceKeys: 'text',
    wantMaritalStatusKeys: 'text',
    wantDietKeys: 'text',
    wantManglikKeys: 'text',
    // Last, since SQLite reads a row from its start.
    preferences: 'text',
    draft: 'text',
    details: 'text',
  });
  await index('profiles', 'number', ['number'], { unique: true });
  await index('profiles', 'account', ['accountId', 'createdAt', 'id', 'review']);
  await index('profiles', 'review', ['review']);
  await index('profiles', 'changed', ['changed']);
  await index('profiles', 'pausesAt', ['pausesAt']);

  await table('photos', {
    id: 'text not null primary key',
    profileId: belongsTo('profiles'),
    position: 'integer not null',
    file: 'text not null',
    uploadDigest: 'text not null',
    createdAt: 'text not null',
  });
  await index('photos', 'profile', ['profileId', 'position', 'id']);
  await index('photos', 'file', ['file']);

  await table('oneTimeLinks', {
    tokenDigest: 'text not null primary key',
    purpose: 'text not null',
    accountId: goesWith('accounts'),
    profileId: goesWith('profiles'),
    expiresAt: 'text not null',
  });
  await index('oneTimeLinks', 'account', ['accountId']);
  await index('oneTimeLinks', 'profile', ['profileId']);

  await table('closings', {
    number: 'integer not null primary key',
    partnerNumber: 'integer',
    outcome: 'text not null',
  });
  await index('closings', 'partner', ['partnerNumber']);
}
