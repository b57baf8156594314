import { expect } from 'vitest';
import {
  birthdayOf,
  CONSENTS,
  cardOf,
  detailsOf,
  isListed,
  isLiving,
  listedPhone,
  listedPhoto,
  wordsOf,
} from './model.ts';

// What each route must answer a member, `viewer`, about `target`: a `status`, the markers that it `shows`, and others
// that it `may` show. A route without a placeholder gives a list of requests.

const NOT_FOUND = { status: 404 };
const isHousemate = ({ model, viewer, target }) => model.housematesOf(viewer).includes(target);
const namesOf = (people) => people.map(({ name }) => name);
const idsOf = (people) => people.map(({ id }) => id);
const everything = Object.fromEntries(CONSENTS.map((consent) => [consent, true]));

/** Parents and a spouse are known by name, wherever they live now. */
const kinOf = (viewer) => namesOf(viewer.kin);

function search(query, found) {
  // The order is by name alone. A marker sorts as its text does.
  const expected = found.toSorted((one, other) => (one.name < other.name ? -1 : 1));
  return {
    query,
    shows: found.map(cardOf),
    check({ body }) {
      expect(idsOf(body.items)).toEqual(idsOf(expected));
      expect(body.items.map(({ hasPhone }) => hasPhone)).toEqual(expected.map((one) => !!listedPhone(one)));
    },
  };
}

const filters = {
  area: (person) => person.home?.area,
  nativePlace: (person) => person.home?.nativePlace,
  occupation: (person) => person.consents.showsOccupation && person.occupation,
};

function suggestions(by, query, found) {
  const values = found.map(filters[by]).filter(Boolean);
  const counts = Object.fromEntries(
    values.map((value) => [value, values.filter((other) => other === value).length]),
  );
  return {
    query: { ...query, by },
    shows: values,
    check: ({ body }) =>
      expect(Object.fromEntries(body.items.map(({ value, count }) => [value, count]))).toEqual(counts),
  };
}

export const routes = {
  'GET /api/directory': ({ model, words }) => {
    const listed = model.people.filter(isListed);
    return [
      search({}, listed),
      ...words.flatMap((word) => [
        search(
          { q: word },
          listed.filter((person) => wordsOf(person).includes(word)),
        ),
        ...Object.entries(filters).map(([by, read]) =>
          search(
            { [by]: word },
            listed.filter((person) => read(person) === word),
          ),
        ),
      ]),
    ];
  },
  'GET /api/directory/suggestions': ({ model, words }) => {
    const listed = model.people.filter(isListed);
    return [
      ...Object.keys(filters).map((by) => suggestions(by, {}, listed)),
      ...words.map((q) =>
        suggestions(
          'area',
          { q },
          listed.filter((person) => wordsOf(person).includes(q)),
        ),
      ),
    ];
  },
  'GET /api/directory/people/{personId}': ({ model, target }) =>
    isListed(target) ? { shows: model.entryOf(target) } : NOT_FOUND,
  'POST /api/directory/people/{personId}/phone': ({ target }) =>
    listedPhone(target) ? { shows: [target.phone] } : NOT_FOUND,
  'GET /api/people/{personId}/photo': (look) =>
    listedPhoto(look.target) || (look.target.photoId && isHousemate(look))
      ? { check: ({ bytes }) => expect(bytes.equals(look.target.photo)).toBe(true) }
      : NOT_FOUND,
  'GET /api/people/{personId}/listing': (look) => {
    const { name, phone, voucher } = look.target;
    // After a merge, the viewer may be the one who vouched for the entry that went.
    return isHousemate(look) ? { shows: [name, phone], may: [voucher?.name, look.viewer.name] } : NOT_FOUND;
  },
  'POST /api/people/{personId}/listing/preview': (look) => {
    if (!isHousemate(look) || !isLiving(look.target)) return { ...NOT_FOUND, body: everything };
    const { model, target } = look;
    const { consents } = target;
    target.consents = everything;
    const shows = model.entryOf(target);
    target.consents = consents;
    return { body: everything, shows };
  },
  'GET /api/family': ({ model, viewer }) => [{ shows: model.familyOf(viewer), may: kinOf(viewer) }],
  'GET /api/family/dues': ({ model, viewer }) => [{ may: model.familyOf(viewer) }],
  'GET /api/family/people/{id}': (look) =>
    isHousemate(look)
      ? { shows: look.model.familyOf(look.viewer), may: [look.target.guardian?.name] }
      : NOT_FOUND,
  // For their own household this would give someone an account, which is an act and not a look.
  'POST /api/family/people/{id}/invitation': (look) => !isHousemate(look) && NOT_FOUND,
  'POST /api/account/data': ({ model, viewer }) => [
    {
      // The committee's own field is theirs to know only here.
      shows: [detailsOf(viewer), viewer.note],
      may: [
        model.familyOf(viewer),
        kinOf(viewer),
        namesOf(model.people.filter(isListed)),
        model.namesKnownTo(viewer),
        model.housematesOf(viewer).map(birthdayOf),
      ],
    },
  ],
};
