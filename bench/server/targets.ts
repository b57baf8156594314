import { figure, labels, table } from './markdown.ts';
import { BEST_FIT, BROWSE, DEEP_PAGE } from './scenarios.ts';

/** A figure that was left out is undefined or NaN. */
function row(name, target, value, show, isReached) {
  if (!Number.isFinite(value)) return [name, target, '', 'not measured'];
  return [name, target, show(value), isReached(value) ? 'reached' : '**missed**'];
}

const times = (ratio) => `${ratio.toFixed(2)} times`;
const percent = (ratio) => `${Math.floor(ratio * 100)}%`;
const ms = (value) => `${figure(value)} ms`;

function readRows(site) {
  const reads = Object.entries(site?.figures ?? {}).filter(
    ([name, { isWrite }]) => !isWrite && name !== BEST_FIT,
  );
  const [name, slowest] = reads.toSorted(([, one], [, other]) => other.median - one.median)[0] ?? [];
  const over = reads.filter(([, { median }]) => median >= 50).length;
  const show = (value) => `${ms(value)} (${name}); ${over} of ${reads.length} reads are over`;
  const hasFailure = reads.some(([, { error }]) => error);
  return [
    row(
      'Slowest read on SQLite, median',
      'Under 50 ms',
      hasFailure ? undefined : slowest?.median,
      show,
      (value) => value < 50,
    ),
    row(
      'Best fit on SQLite, median',
      'Under 150 ms',
      site?.figures[BEST_FIT]?.median,
      ms,
      (value) => value < 150,
    ),
  ];
}

export function targetsTable(sites, largest) {
  const find = (kind, size = largest) => sites.find((site) => site.kind === kind && site.size === size);
  const rate = (site, name = BROWSE) => site?.figures[name]?.rate;
  const peer = find('peer');

  function rowsOf(kind, wanted, target) {
    const [site, small, on] = [
      find(kind),
      largest > 1000 ? find(kind, 1000) : undefined,
      `on ${labels[kind]}`,
    ];
    const kept = (name) =>
      row(
        `${name} ${on}, against 1,000 profiles`,
        'At least 80%',
        rate(site, name) / rate(small, name),
        percent,
        (ratio) => ratio >= 0.8,
      );
    return [
      row(
        `Browse ${on}, against the peer`,
        target,
        rate(site) / rate(peer),
        times,
        (ratio) => ratio >= wanted,
      ),
      kept(BROWSE),
      kept(DEEP_PAGE),
      row(
        `Memory ${on}, against the peer`,
        'Less; aim for half',
        site?.megabytes / peer?.megabytes,
        percent,
        (ratio) => ratio < 1,
      ),
      row(`Start to first answer ${on}`, 'Under 1 s', site?.startMs, ms, (value) => value < 1000),
    ];
  }
  return table(
    `Targets at ${figure(largest)} profiles`,
    ['What', 'Must reach', 'Measured', 'Result'],
    [
      ...rowsOf('sqlite', 3, '3 times; aim for 5'),
      ...rowsOf('postgres', 1.5, '1.5 times'),
      ...readRows(find('sqlite')),
    ],
  );
}
