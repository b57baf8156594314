import { answerAs, block, changeAudiences, handOver, makeAvailable, review, send, wait } from './actions.ts';

// Chance alone seldom brings these steps together. A story gives its steps for two profiles, which are picked at
// random from those that see each other and have nothing between them yet.

const accept = (sides, keepAddressesBack) => (world) =>
  answerAs(world, sides, 'accept', 'accepted', { keepAddressesBack });
const end = (sides) => (world) => answerAs(world, sides, 'end', 'ended');
const on =
  (action, ...subjects) =>
  (world) =>
    action(world, ...subjects);
const [pause, resume] = [makeAvailable('paused'), makeAvailable('open')];

export const stories = {
  'ending during their pause': (one, other) => [
    on(send, [other, one]),
    accept([one, other], false),
    on(pause, other),
    end([one, other]),
    on(resume, other),
  ],
  'waiting through a pause': (one, other) => [
    on(send, [other, one]),
    on(pause, one),
    (world) => wait(world, world.model.interestBetween(one, other)),
    on(resume, one),
  ],
  'opening contacts after keeping the addresses back': (one, other) => [
    on(send, [other, one]),
    accept([one, other], true),
    on(changeAudiences, one, 'subscribers'),
    end([one, other]),
  ],
  'blocking a profile that was handed over': (one, other) => [on(handOver, other), on(block, [one, other])],
  'blocking during their suspension': (one, other) => [
    on(review('suspend', 'suspended', { reason: 'Checking' }), other),
    on(block, [one, other]),
    on(review('unsuspend', 'approved'), other),
  ],
};

/** Those with a sibling come first, since it is through a sibling that a family slips past a rule. */
export function pickStrangers({ model, random }) {
  const looking = model.profiles.filter((profile) => !model.isAway(profile));
  const pairs = looking.flatMap((one) =>
    looking
      .filter((other) => model.sees(one, other) && !model.interestBetween(one, other))
      .map((other) => [one, other]),
  );
  const withSibling = pairs.filter(([, other]) => model.profilesOf(other.owner).length > 1);
  return random.pick(withSibling.length > 0 ? withSibling : pairs);
}
