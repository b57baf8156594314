import { CONNECTIONS } from './load.ts';
import { figure, labels, table } from './markdown.ts';

const labelOf = ({ kind, size }) => `${labels[kind]}, ${figure(size)}`;
const showRate = ({ rate }) => figure(rate);
const showTimes = ({ median, worst }) => `${figure(median)} / ${figure(worst)}`;

/** A row for each of the scenarios that `isWanted` picks, and a column for each site that ran any. */
function byScenario(title, sites, isWanted, show) {
  const namesOf = ({ figures }) => Object.keys(figures).filter((name) => isWanted(figures[name]));
  const columns = sites.filter((site) => namesOf(site).length > 0);
  const cell = (found) => (found?.error ? '**failed**' : found ? show(found) : '');
  const rows = [...new Set(columns.flatMap(namesOf))].map((name) => [
    name,
    ...columns.map(({ figures }) => cell(figures[name])),
  ]);
  return table(title, ['Request', ...columns.map(labelOf)], rows);
}

export function report(sites) {
  const isCommon = ({ isRare }) => !isRare;
  const processes = sites.map((site) => [labelOf(site), site.megabytes || '', figure(site.startMs)]);
  return [
    byScenario(`Requests a second at ${CONNECTIONS} connections`, sites, isCommon, showRate),
    byScenario('Milliseconds one at a time, median / worst', sites, isCommon, showTimes),
    byScenario('Other reads, in milliseconds, median / worst', sites, ({ isRare }) => isRare, showTimes),
    table('Memory and start', ['Server', 'Peak MB while browsing', 'Start to first answer, ms'], processes),
  ].join('');
}
