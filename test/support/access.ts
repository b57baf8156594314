// The people of test/access.test.ts. `owner` has the account, profile and photo that the addresses name;
// `match` may see that profile; `peer` has an approved profile of the same gender.

export const admin = ['admin'];
export const books = ['treasurer', 'secretaryAndTreasurer', 'admin'];
export const secretariat = ['secretary', 'secretaryAndTreasurer', 'admin'];
export const matchmakers = ['convenor', 'admin'];
export const committee = ['treasurer', 'secretary', 'secretaryAndTreasurer', 'convenor', 'admin'];

export const pair = ['match', 'owner'];
export const subscribers = ['peer', ...pair];
export const members = ['member', 'suspended', 'collector', ...subscribers, ...committee];
export const signedIn = ['incoming', ...members];
export const everyone = ['guest', ...signedIn];

/** A refused body spares the test a process for each export. */
export const noFormat = { format: 'none' };

export const ownersProfile = ({ owner }) => ({
  reason: 'fake',
  profileId: owner.profileId,
  number: owner.number,
});
