// What each route may give. A line takes a look, `{ model, account, viewer, target }`, and gives what to expect:
//   status   200 unless given; null for any that is not the server's fault
//   shows    the markers that must be in the answer
//   may      the markers that may be. Any other is a leak.
//   body     a part of the JSON
//   check    a further test of the response
//   read     how to get text out of the response, if it is not text already
//   query    added to the address
// A list of these is one request each. A route with `{id}` is asked about several targets.

import { expect } from 'vitest';
import { contract } from '../../src/shared/platform/api.ts';
import { photosIn, textOf } from '../support/pdf.ts';

const EVERYTHING = { photos: true, contacts: true, addresses: true };
const NOT_FOUND = { status: 404 };

const nothingPrivate = () => ({});
const cardOf = (profile, { photos }) => [
  profile.id,
  profile.number,
  profile.name,
  profile.job,
  photos && profile.photoId,
];
const wholeOf = (profile, sight) => [
  cardOf(profile, sight),
  profile.biodata,
  sight.contacts && profile.contacts,
  sight.addresses && profile.addresses,
];
const numbersIn = (news) => news.map(({ number }) => number);
const noteOf = (viewer, { id, note, replyNote, status, from }) => [
  id,
  replyNote,
  (from === viewer || status !== 'withdrawn') && note,
];

/** For a route that a subscriber may ask about a profile in sight. */
const ifSeen = (expected) => (look) =>
  look.model.sees(look.viewer, look.target) ? expected(look) : NOT_FOUND;

/** For a route that a profile's managers may ask too. */
const ifOwnOrSeen = (expected) => (look) => {
  const { model, account, viewer, target } = look;
  const isOwn = model.runBy(account).includes(target);
  const sight = isOwn ? EVERYTHING : model.sight(viewer, target);
  return sight ? expected({ ...look, isOwn, sight }) : NOT_FOUND;
};

function cards({ model, viewer }, profiles) {
  const shows = profiles.map((profile) => cardOf(profile, model.sight(viewer, profile)));
  const check = ({ body }) => {
    expect(body.items).toHaveLength(profiles.length);
    expect(
      Object.fromEntries(
        body.items.map(({ profile, ...card }) => [(profile ?? card).id, (profile ?? card).interest?.status]),
      ),
    ).toStrictEqual(
      Object.fromEntries(
        profiles.map((profile) => [profile.id, model.interestBetween(viewer, profile)?.status]),
      ),
    );
  };
  return { shows, check };
}

/** A search finds a profile by its name or number if it is in the list, and never by a phone. */
function searches({ target }, profiles) {
  const found = profiles.filter((profile) => profile === target);
  return [
    [{}, profiles],
    [{ q: target.name, sort: 'newest' }, found],
    [{ q: target.number ?? target.contacts[0], sort: 'fit' }, found],
  ];
}

const browsed = ({ model, viewer }) =>
  model.listedFor(viewer).filter((profile) => !model.entryOf(viewer, profile));

function shortlist(look) {
  const { model, viewer } = look;
  const listed = model.listedFor(viewer).filter((profile) => model.entryOf(viewer, profile));
  const { shows, check } = cards(look, listed);
  return { shows: [shows, listed.map((profile) => model.entryOf(viewer, profile).note)], check };
}

function interests(look) {
  return ['received', 'sent', 'accepted'].map((list) => {
    const pairs = look.model.interestList(look.viewer, list);
    const { shows, check } = cards(
      look,
      pairs.map(([other]) => other),
    );
    const hidden = (isWanted) =>
      look.model.interests.filter(isWanted).flatMap(({ id, from, to }) => {
        const other = (from === look.viewer && to) || (to === look.viewer && from);
        return other && !look.model.sees(look.viewer, other) ? [id, other.id, other.number] : [];
      });
    const isOpenOnList = ({ status, from }) =>
      list === (status === 'pending' ? (from === look.viewer ? 'sent' : 'received') : status);
    return {
      query: { list },
      shows: [shows, pairs.map(([, interest]) => noteOf(look.viewer, interest)), hidden(isOpenOnList)],
      may: hidden(({ isEndedByBlock, closedBy }) => isEndedByBlock && closedBy !== look.viewer),
      check,
    };
  });
}

function interestCounts({ model, viewer }) {
  const count = (list, status) =>
    model.interestList(viewer, list).filter(([, one]) => one.status === status).length;
  return {
    body: {
      received: count('received', 'pending'),
      sent: count('sent', 'pending'),
      accepted: count('accepted', 'accepted'),
    },
  };
}

/** Each part is the start of a list. */
function news(look) {
  const { model, viewer } = look;
  const others = (list, isWanted) =>
    model.interestList(viewer, list).flatMap(([other, one]) => (isWanted(one) ? [other] : []));
  const waiting = others('received', ({ status }) => status === 'pending');
  const accepted = others('accepted', ({ from }) => from === viewer);
  const parts = { waiting, accepted, newest: browsed(look) };
  const check = ({ body }) => {
    for (const [part, profiles] of Object.entries(parts))
      expect(profiles.map(({ id }) => id)).toEqual(expect.arrayContaining(body[part].map(({ id }) => id)));
    expect(body.waiting).toHaveLength(Math.min(3, waiting.length));
    expect(body.newest).toHaveLength(Math.min(4, parts.newest.length));
    expect(body.newCount).toBeLessThanOrEqual(parts.newest.length);
  };
  return {
    may: cards(look, Object.values(parts).flat()).shows,
    body: { waitingCount: waiting.length },
    check,
  };
}

function interest({ model, viewer, target }) {
  const latest = model.interestBetween(viewer, target);
  const body = {
    interest: latest ? { status: latest.status } : null,
    maySend: model.maySend(viewer, target),
    keepsAddressesBack: model.keepsBack(viewer, target),
  };
  return { shows: latest ? noteOf(viewer, latest) : [], body };
}

function contactViews(look) {
  const { model, viewer } = look;
  const hasOpened = (other) => model.contactViews.some(({ by, of }) => by === other && of === viewer);
  return cards(look, model.seenBy(viewer).filter(hasOpened));
}

/** Numbers alone, and all of them, so that nothing tells a block from a pause. */
function dealings({ model, account }) {
  const own = model.runBy(account);
  const pairs = [
    ...model.interests.map(({ from, to }) => [from, to]),
    ...model.contactViews.map(({ by, of }) => [by, of]),
  ];
  const others = pairs.flatMap(([one, other]) => [
    own.includes(one) && other.number,
    own.includes(other) && one.number,
  ]);
  return { shows: others };
}

function profile({ model, account, viewer, target, isOwn, sight }) {
  if (target.review === 'draft') return NOT_FOUND;
  const check = ({ body }) => expect('horoscope' in body).toBe(model.gunaMilan);
  if (isOwn) {
    const contacts = target.contactAudience === 'subscribers';
    const preview = { photos: target.photoAudience === 'subscribers', contacts, addresses: contacts };
    return [
      { shows: wholeOf(target, sight), check },
      { query: { preview: 'subscribers' }, shows: wholeOf(target, preview) },
    ];
  }
  if (sight.contacts) {
    model.contactViews.push({ by: viewer, of: target });
    account.actedOn.push(target.number);
  }
  // A preview is the owner's, and must make no difference to anyone else.
  return {
    query: { preview: 'accepted' },
    shows: [wholeOf(target, sight), model.entryOf(viewer, target)?.note],
    check,
  };
}

/** Paper has no ids. Another family's copy carries the number of the profile that asked for it. */
function biodata({ model, account, viewer, target, isOwn, sight }) {
  if (target.review === 'draft') return NOT_FOUND;
  if (!isOwn && sight.contacts) {
    model.contactViews.push({ by: viewer, of: target });
    account.actedOn.push(target.number);
  }
  const printed = wholeOf({ ...target, id: undefined, photoId: undefined }, sight);
  return {
    read: ({ bytes }) => textOf(bytes),
    shows: [printed, !isOwn && viewer.number],
    check: ({ bytes }) => expect(photosIn(bytes)).toHaveLength(sight.photos ? 1 : 0),
  };
}

const ownerDecides = ({ owner }) => ({ status: 403, may: [owner.name] });

function printConsent({ model, account, target }) {
  if (target.partner === account) return ownerDecides(target);
  if (model.profilesOf(account).includes(target)) return { body: { detailsAt: null } };
  return { status: target.owner === account ? null : 404 };
}

function photo({ target, isOwn, sight }) {
  return ['card', 'full'].map((size) => {
    const isWatermarked = size === 'full' && !isOwn;
    const check = ({ bytes }) => expect(bytes.equals(target.bytes[size])).toBe(!isWatermarked);
    return { params: { id: target.photoId, size }, ...(sight.photos ? { check } : NOT_FOUND) };
  });
}

function draft({ model, account, target }) {
  if (target.partner === account) return ownerDecides(target);
  if (!model.profilesOf(account).includes(target)) return { status: target.owner === account ? null : 404 };
  const may = wholeOf(target, EVERYTHING);
  return target.review === 'draft'
    ? { shows: [target.contacts, target.photoId], may }
    : { status: null, may };
}

function ageBands({ model, account }) {
  const listed = model.profiles.filter(
    (other) => model.isListed(other) && !model.isApartFrom([account], other),
  );
  const check = ({ body }) => {
    for (const gender of ['Male', 'Female']) {
      const total = body.bands.reduce((sum, band) => sum + band[gender], 0);
      expect(total).toBe(listed.filter((other) => other.gender === gender).length);
    }
  };
  return { check };
}

/** On purpose, the blocker's own list names whom they blocked. */
function blocks({ model, account }) {
  const blocked = model.blocks.filter(({ by }) => by === account).map((held) => held.profile);
  return { shows: blocked.map(({ number, name, review }) => [number, review !== 'deleted' && name]) };
}

function suggestions(look) {
  const { model, viewer } = look;
  const shown = model.suggestions.filter(
    ({ of, target }) => of === viewer && model.listedFor(viewer).includes(target),
  );
  const { shows, check } = cards(
    look,
    shown.map(({ target }) => target),
  );
  return { shows: [shows, shown.map(({ note }) => note)], check };
}

/** Only the two learn who did what. A profile that is out of sight is a number. */
function sharedActs({ model, account, target: own }) {
  if (!model.runBy(account).includes(own)) return NOT_FOUND;
  const isSeen = (other) => model.sees(model.viewerOf(account, own), other);
  const acts = model.acts.filter(({ of }) => of === own);
  return {
    shows: acts.map(({ by, target }) => [by.name, target.number, isSeen(target) && [target.id, target.name]]),
  };
}

function preparedDrafts({ model, account }) {
  const drafts = model
    .profilesOf(account)
    .filter(({ isPrepared, review }) => isPrepared && review === 'draft');
  return { shows: drafts.map(({ id, name }) => [id, name]) };
}

/** Each number is bare, or has the card that browsing would show. */
function inHall({ model, account, viewer }, serials, pick) {
  const params = { id: model.meetId };
  if (!model.hasSeat(account)) return { params, status: 403 };
  const found = serials.map((serial) => model.numbered(viewer, serial));
  const expected = found.map((profile, at) => ({
    serial: serials[at],
    profile: profile
      ? expect.objectContaining({ id: profile.id, isShortlisted: !!model.entryOf(viewer, profile) })
      : null,
  }));
  return {
    params,
    shows: found.map((profile) => profile && cardOf(profile, model.sight(viewer, profile))),
    check: ({ body }) => expect(pick(body)).toEqual(expected),
  };
}

const ownCandidates = ({ model, account }) => ({
  params: { id: model.meetId },
  may: [
    account.own,
    model.runBy(account).map((own) => [cardOf(own, EVERYTHING), own.owner.name, own.owner.client.id]),
  ],
});

function hall(look) {
  const inTurn = ({ onStage, next, recent }) => [onStage, next, ...recent].filter(Boolean);
  return inHall(look, inTurn(look.model.aroundStage), inTurn);
}

function hallNumber(look) {
  const number = look.model.meetEntries.find(({ profile }) => profile === look.target)?.serial ?? 499;
  return { query: { number }, ...inHall(look, [number], (body) => [body]) };
}

function session({ model, account }) {
  const own = model.runBy(account);
  const erased = model.profiles.filter(({ owner }) => owner === account).map(({ id }) => id);
  return {
    shows: own.map(({ id }) => id),
    may: [
      account.own,
      model.withCoManagers(account).map(({ name }) => name),
      erased,
      own.map(({ name, number, reason }) => [name, number, reason]),
    ],
  };
}

/** On purpose, it has the ids of the ties that the account made, even with a profile that is now out of sight. */
function download({ model, account }) {
  const own = model.profilesOf(account);
  const from = (ties, side) => ties.filter((tie) => own.includes(tie[side]));
  const inSight = (ties, side, other) =>
    from(ties, side).filter(
      (tie) => model.isListed(tie[other]) && !model.isApartFrom(model.managersOf(tie[side]), tie[other]),
    );
  return {
    shows: [
      account.own,
      own.map((one) => [wholeOf(one, { ...EVERYTHING, photos: false }), one.photoData]),
      from(model.shortlist, 'of').map(({ target, note }) => [target.id, note]),
      from(model.notForUs, 'of').map(({ target }) => target.id),
      from(model.interests, 'from').map(({ to, note }) => [to.id, note]),
      inSight(model.interests, 'to', 'from').map((tie) => tie.from.id),
      inSight(model.contactViews, 'of', 'by').map(({ by }) => by.id),
      inSight(model.contactViews, 'by', 'of').map(({ of }) => of.id),
      inSight(model.suggestions, 'of', 'target').map(({ target, note }) => [target.id, note]),
    ],
    may: [
      account.past,
      account.actedOn,
      numbersIn([...account.notices, ...account.mailed]),
      from(model.interests, 'to').map(({ replyNote }) => replyNote),
      model.blocks.filter(({ by }) => by === account).map((held) => held.profile.number),
    ],
  };
}

const described = {
  'GET /api/health': nothingPrivate,
  'GET /api/openapi.json': nothingPrivate,
  'GET /api/association': nothingPrivate,
  'GET /api/association/logo': () => NOT_FOUND,
  'GET /api/terms': nothingPrivate,
  'GET /api/fee': ({ account }) => ({ may: account.own }),
  'GET /api/family': ({ account }) => ({ may: account.own }),
  'GET /api/fee/qr': nothingPrivate,
  'GET /api/pay/owed': ({ model, account }) => ({
    may: [account.own, model.profilesOf(account).map(({ id, name }) => [id, name])],
  }),
  'GET /api/pay/payments': ({ model, account }) => ({
    may: model.profilesOf(account).map(({ name }) => name),
  }),
  'GET /api/payments': ({ model, account }) => ({ may: model.profilesOf(account).map(({ name }) => name) }),
  'GET /api/payments/{id}/receipt.pdf': () => NOT_FOUND,
  'GET /api/manifest.webmanifest': nothingPrivate,
  'GET /api/service-worker.js': nothingPrivate,
  'GET /api/association/icon/{size}': () => NOT_FOUND,
  'GET /api/broadcasts/choices': nothingPrivate,
  'GET /api/push/subscription': nothingPrivate,
  'GET /api/unsubscribe': () => ({ status: 400 }),
  'GET /api/gotras': nothingPrivate,
  'GET /api/account/security': nothingPrivate,
  'GET /api/preferences': nothingPrivate,
  // What it then carries is checked after every action.
  'GET /api/events': nothingPrivate,
  'GET /api/session': session,
  'GET /api/session/removal': nothingPrivate,
  'GET /api/notices': ({ model, account, owed }) => ({
    shows: numbersIn(owed),
    may: [account.past, numbersIn(model.noticesOf(account))],
  }),
  'GET /api/blocks': blocks,
  'GET /api/age-bands': ageBands,
  'GET /api/profiles': (look) =>
    searches(look, browsed(look)).map(([query, found]) => ({ query, ...cards(look, found) })),
  'GET /api/profile-count': (look) =>
    searches(look, browsed(look)).map(([{ q = '' }, found]) => ({
      query: { q },
      body: { total: found.length },
    })),
  'GET /api/places': ({ model, viewer }) => ({
    body: { names: model.seenBy(viewer).length > 0 ? ['Pune'] : [] },
  }),
  // An occupation is found by the job, and never by the employer or the workplace.
  'GET /api/search-offers': (look) => {
    const { job, addresses } = look.target;
    const offers = browsed(look).includes(look.target) ? 1 : 0;
    return [
      {
        query: { q: 'Pune', occupation: job },
        check: ({ body }) => expect(body.offers).toHaveLength(offers),
      },
      { query: { q: 'Pune', occupation: addresses.join() }, body: { offers: [] } },
    ];
  },
  'GET /api/not-for-us': (look) =>
    cards(
      look,
      look.model.seenBy(look.viewer).filter((one) => look.model.hasHidden(look.viewer, one)),
    ),
  'GET /api/shortlist': shortlist,
  'GET /api/shortlist/{profileId}/note': ({ model, viewer, target }) => {
    const entry = model.entryOf(viewer, target);
    const params = { profileId: target.id };
    return model.sees(viewer, target)
      ? { params, status: entry ? 200 : 409, shows: [entry?.note] }
      : { params, ...NOT_FOUND };
  },
  'GET /api/interests': interests,
  'GET /api/interests/counts': interestCounts,
  'GET /api/profiles/{id}': ifOwnOrSeen(profile),
  'GET /api/profiles/{id}/biodata.pdf': ifOwnOrSeen(biodata),
  'GET /api/profiles/{id}/print-consent': printConsent,
  'GET /api/profiles/{id}/draft': draft,
  'GET /api/profiles/{id}/interest': ifSeen(interest),
  'GET /api/profiles/{id}/match': ifSeen(({ model }) => ({
    check: ({ body }) => expect('gunaMilan' in body).toBe(model.gunaMilan),
  })),
  'GET /api/photos/{id}/{size}': ifOwnOrSeen(photo),
  'GET /api/contact-views': contactViews,
  'GET /api/profile-news': news,
  'GET /api/suggestions': suggestions,
  'GET /api/profiles/{id}/sharing': sharedActs,
  'GET /api/prepared-profiles': preparedDrafts,
  'GET /api/meets': ownCandidates,
  'GET /api/meets/{id}': ownCandidates,
  'GET /api/hall': ({ model, account }) => ({
    body: { meet: model.hasSeat(account) ? { id: model.meetId } : null },
  }),
  'GET /api/meets/{id}/hall': hall,
  'GET /api/meets/{id}/hall/candidate': hallNumber,
  'GET /api/dealings': dealings,
  'POST /api/account/data': download,
};

const readable = Object.keys(contract).filter(
  (key) => key.startsWith('GET') && contract[key].access !== 'admin',
);

/** A route without a line may answer as it likes, but give nothing private. */
export const routes = {
  ...Object.fromEntries(
    readable.map((key) => [
      key,
      ({ account, target }) => ({ status: null, may: [target.partner === account && target.owner.name] }),
    ]),
  ),
  ...described,
};

/** Mail names another family by its profile number alone. */
export function mailTo(account, owed) {
  return { shows: numbersIn(owed), may: [account.own, account.past, numbersIn(account.mailed)] };
}
