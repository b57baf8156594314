export type ApprovalPage = `approve-${string}`;

export function approvalPath(
  page: ApprovalPage,
  id: string,
  person: { name: string; email: string | null },
): string {
  const segments = [id, person.name, person.email ?? ''].map((text) =>
    encodeURIComponent(text.replace(/[*/\\]/g, '')).replace(/[!'()]/g, percentEncoded),
  );
  return `/${page}/${segments.join('*')}`;
}

/** Mail programs end a link at a bracket or a quote. */
function percentEncoded(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}

/** The id is the only part of a link that is trusted. */
export function idInApprovalLink(query: string): string | undefined {
  return query.split('*').at(-3) || undefined;
}
