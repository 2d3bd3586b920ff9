// The results for a reader: each of ours over the fastest peer of the same run, then the rest.

/** A workload, our peer in it, the ratio to reach, and which peers do the same job. */
const TARGETS = [
  ['mnist-train', 'chalknet', 5],
  ['mnist-infer/one', 'chalknet', 4],
  ['mnist-infer/batch', 'chalknet', 2.5],
  ['plane-train/epochs', 'chalknet', 6],
  ['plane-train/grid', 'chalknet', 3],
  ['neighbours', 'chalknet', 1.5],
  ['project', 'chalknet-tsne', 10, /tsne/],
  ['project', 'chalknet-umap', 4, /umap/],
  ['skipgram', 'chalknet', 5, /chalknet$|gensim/],
  ['skipgram', 'chalknet-unshared', null, /unshared|gensim/],
  ['sentences/one', 'chalknet', 1.2, /(chalknet|float|quantised)$/],
  ['sentences/batch', 'chalknet', 1.2, /(chalknet|float|quantised)$/],
];

const speed = ({ value, unit }) => (unit.endsWith('/s') ? value : 1 / value);
const amount = ({ value, unit }) => `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;

function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  console.log(`\n${rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join('  ').trimEnd()).join('\n')}`);
}

function ratios(measured) {
  return TARGETS.flatMap(([workload, peer, target, rivals = /./]) => {
    const entrants = measured.filter((line) => line.workload === workload && rivals.test(line.peer));
    const ours = entrants.find((line) => line.peer === peer);
    const [fastest] = entrants.filter((line) => line !== ours).sort((a, b) => speed(b) - speed(a));
    if (!ours || !fastest) return [];
    const ratio = speed(ours) / speed(fastest);
    const verdict = target ? `${target}×, ${ratio >= target ? 'met' : 'MISSED'}` : '';
    const quality = `${JSON.stringify(ours.quality)} against ${JSON.stringify(fastest.quality)}`;
    return [[workload, amount(ours), `${fastest.peer}, ${amount(fastest)}`, `${ratio.toFixed(2)}×`, verdict, quality]];
  });
}

function budgeted({ value, megabytes, budget = {} }) {
  const limits = [budget.seconds && `${budget.seconds} s`, budget.megabytes && `${budget.megabytes} MB`].filter(Boolean);
  const missed = value > budget.seconds || megabytes > budget.megabytes;
  return limits.length ? `${limits.join(', ')}, ${missed ? 'MISSED' : 'met'}` : '';
}

export function report(lines) {
  const measured = lines.filter((line) => typeof line.value === 'number');
  const compared = ratios(measured);
  if (compared.length) printTable([['workload', 'chalknet', 'fastest peer', 'ratio', 'target', 'quality'], ...compared]);
  const alone = measured.filter((line) => TARGETS.every(([workload]) => workload !== line.workload));
  const row = (line) => {
    const memory = line.megabytes ? `${Math.round(line.megabytes)} MB` : '';
    return [line.workload, amount(line), memory, budgeted(line), JSON.stringify(line.quality ?? {})];
  };
  if (alone.length) printTable([['measurement', 'value', 'memory', 'budget', 'details'], ...alone.map(row)]);
  for (const { workload, peer, error } of lines.filter((line) => line.error)) console.log(`FAILED ${workload}, ${peer}: ${error}`);
}
