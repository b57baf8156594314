const variantsOf = (schema) =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(variantsOf) ??
  [schema.type].flat().map((type) => ({ ...schema, type }));
const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
const covers = (wide, narrow) =>
  !wide.type || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');

/** Of several shapes, the one that fits best. */
const fewest = (lists, otherwise) => lists.sort((one, other) => one.length - other.length)[0] ?? [otherwise];

function innerBreaks(was, now, at, compare) {
  const fields = Object.entries(was.properties ?? {}).flatMap(([name, field]) =>
    now.properties?.[name] ? compare(field, now.properties[name], `${at}.${name}`) : `${at}.${name} is gone`,
  );
  return [...fields, ...(was.items && now.items ? compare(was.items, now.items, `${at}[]`) : [])];
}

const missingFrom = (list = [], wanted = []) => wanted.filter((one) => !list.includes(one));

/** Whatever could be sent must still be taken. */
function inputBreaks(wasAny, nowAny, at) {
  return variantsOf(wasAny).flatMap((was) => {
    const breaks = (now) => [
      ...missingFrom(was.required, now.required).map((name) => `${at}.${name} is newly required`),
      ...missingFrom(valuesOf(now) ?? valuesOf(was), valuesOf(was)).map(
        (value) => `${at} no longer takes ${value}`,
      ),
      ...['maxLength', 'maxItems', 'maximum']
        .filter((limit) => now[limit] < was[limit])
        .map((limit) => `${at} has a lower ${limit}`),
      ...innerBreaks(was, now, at, inputBreaks),
    ];
    return fewest(
      variantsOf(nowAny)
        .filter((now) => covers(now, was))
        .map(breaks),
      `${at} no longer takes ${was.type}`,
    );
  });
}

/** Whatever is answered must still be readable. A list of states may grow. */
function outputBreaks(wasAny, nowAny, at) {
  return variantsOf(nowAny).flatMap((now) => {
    const breaks = (was) => [
      ...missingFrom(now.required, was.required)
        .filter((name) => now.properties?.[name])
        .map((name) => `${at}.${name} may be absent`),
      ...innerBreaks(was, now, at, outputBreaks),
    ];
    return fewest(
      variantsOf(wasAny)
        .filter((was) => covers(was, now))
        .map(breaks),
      `${at} may now be ${now.type}`,
    );
  });
}

/** An operation as two schemas: what is sent to it, and what it answers. */
function sidesOf({ parameters, requestBody, responses }) {
  const required = parameters.filter((one) => one.required).map(({ name }) => name);
  const query = {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required,
  };
  const body = Object.values(requestBody?.content ?? {})[0]?.schema;
  const [type, answer] = Object.entries(responses[200]?.content ?? {})[0] ?? [];
  return {
    // A route that gains a body must still take a request without one.
    sent: {
      properties: { query, ...(body && { body }) },
      required: body && requestBody.required ? ['body'] : [],
    },
    answered: { properties: { [responses[200] ? type : '204']: answer?.schema ?? {} } },
  };
}

/** What a program written against one OpenAPI document would trip over in a later one. */
export function apiBreaks(released, current) {
  return Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) => {
      const route = `${method.toUpperCase()} ${path}`;
      const later = current.paths[path]?.[method];
      if (!later) return `${route} is gone`;
      const [was, now] = [sidesOf(operation), sidesOf(later)];
      return [
        ...inputBreaks(was.sent, now.sent, `${route} `),
        ...outputBreaks(was.answered, now.answered, `${route} `),
      ];
    }),
  );
}
