// One result, in the harness's form: `{workload, peer, version, unit, value, quality}`.

const fourDigits = (_, value) =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;

/** A measurement that fails gives a line with its `error`, and the rest go on. */
export async function line({ workload, peer = 'chalknet', version = null, unit }, measure) {
  const result = await measure().catch((error) => ({ value: null, quality: null, error: error.message.split('\n')[0] }));
  return JSON.parse(JSON.stringify({ workload, peer, version, unit, ...result }, fourDigits));
}

/** Whether `workload` is one of `names`, or a part of one. */
export const isChosen = (workload, names) => names.some((name) => `${workload}/`.startsWith(`${name}/`));
