export function table(title, head, rows) {
  if (rows.length === 0) return '';
  const lines = [head, ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return [`### ${title}`, '', lines[0], `${'|---'.repeat(head.length)}|`, ...lines.slice(1), '', ''].join(
    '\n',
  );
}

/** With one decimal where the whole number would say too little. */
export const figure = (value) => value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 });

export const labels = { sqlite: 'SQLite', postgres: 'PostgreSQL', peer: 'Parse Server' };
