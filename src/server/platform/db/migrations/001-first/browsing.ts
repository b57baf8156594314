import type { Schema } from '../schema-builder.ts';

const filtered = [
  'nameKey',
  'nameSounds',
  'number',
  'birthDate',
  'heightInches',
  'educationRank',
  'incomeThousands',
  'placeKeys',
  'placeBits',
  'maritalStatus',
  'diet',
  'manglik',
  'gotraKey',
  'mothersGotraKey',
];

const wanted = [
  'wantCount',
  'wantAgeMin',
  'wantAgeMax',
  'wantHeightMin',
  'wantHeightMax',
  'wantPlaceKeys',
  'wantEducationRank',
  'wantIncomeThousands',
  'wantMaritalStatusKeys',
  'wantDietKeys',
  'wantManglikKeys',
];

/** One index for each order of the cards. Each holds every column that a filter reads. */
const orders = {
  name: ['nameKey', 'id', ...filtered],
  age: ['birthDate', 'id', ...filtered],
  newest: ['approvedAt', 'id', ...filtered, ...wanted],
};

export async function createBrowsingIndexes({ index }: Schema): Promise<void> {
  for (const [name, columns] of Object.entries(orders)) {
    await index('profiles', `by_${name}`, [...new Set(['gender', ...columns])], {
      where: `review = 'approved' and availability = 'open'`,
    });
  }
}
