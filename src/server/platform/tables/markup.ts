const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', rsquo: '’', ndash: '–' }),
);
const ACCENTS = new Map(
  Object.entries({ grave: '\u0300', acute: '\u0301', circ: '\u0302', tilde: '\u0303', uml: '\u0308' }),
);

function characterOf(entity: string, name: string): string {
  if (name.startsWith('#')) {
    const point = Number(name.slice(1).replace(/^x/i, '0x'));
    return point <= 0x10ffff ? String.fromCodePoint(point) : entity;
  }
  const accent = ACCENTS.get(name.slice(1));
  return accent ? `${name[0]}${accent}`.normalize() : (ENTITIES.get(name) ?? entity);
}

export function decodeEntities(text: string): string {
  return text.includes('&') ? text.replace(/&(#?\w+);/g, characterOf) : text;
}

/** Finds every such element, under any namespace prefix. The groups are its attributes and its content. */
export function element(name: string): RegExp {
  return new RegExp(`<(?:\\w+:)?${name}(\\s[^<]*?)??(?:/>|(?<!/)>(.*?)</(?:\\w+:)?${name}>)`, 'gs');
}

export function attribute(name: string): (attributes: string | undefined) => string | undefined {
  const pattern = new RegExp(`[\\s:]${name}\\s*=\\s*(["'])(.*?)\\1`);
  return (attributes = '') => pattern.exec(attributes)?.[2];
}

export function allOf(xml: string, pattern: RegExp): RegExpExecArray[] {
  // `matchAll` copies the pattern at each call, which is slow over a million cells.
  const found: RegExpExecArray[] = [];
  for (let match = pattern.exec(xml); match; match = pattern.exec(xml)) found.push(match);
  return found;
}
