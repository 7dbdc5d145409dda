// Runs the steps of a model file, as covidml/models/steps.py does. A missing value is NaN.
"use strict";

function bytesOf(base64) {
  const letters = atob(base64);
  return new Uint8Array(letters.length).map((_, i) => letters.charCodeAt(i));
}

const numbers = (values) => (typeof values === "string" ? new Float32Array(bytesOf(values).buffer) : values);
const byRow = (change) => (rows) => rows.map(change);

// Each kind of step makes a function from rows of numbers to as many new rows.
const STEPS = {
  pick: ({ columns }) => byRow((row) => columns.map((column) => row[column])),
  join: ({ branches }) => {
    const parts = branches.map(compile);
    return (rows) => {
      const results = parts.map((part) => part(rows));
      return rows.map((_, i) => [].concat(...results.map((result) => result[i])));
    };
  },
  fill: ({ values }) => byRow((row) => row.map((value, i) => (Number.isNaN(value) ? values[i] : value))),
  scale: ({ factors, offsets }) => byRow((row) => row.map((value, i) => value * factors[i] + offsets[i])),
  log1p: () => byRow((row) => row.map(Math.log1p)),
  spline: ({ column, knots, terms }) =>
    byRow((row) => {
      const piece = knots.filter((knot) => row[column] >= knot).length;
      const distance = row[column] - knots[Math.max(piece - 1, 0)];
      return terms[piece].map((powers) => powers.reduceRight((sum, term) => sum * distance + term, 0));
    }),
  dense: (step) => {
    const [weights, bias] = [step.weights, step.bias].map((values) => Float64Array.from(numbers(values)));
    const inputs = new Float64Array(weights.length / bias.length);
    return byRow((row) => {
      inputs.set(row);
      return weightedSums(inputs, weights, bias, step.relu ? 0 : -Infinity);
    });
  },
  sigmoid: () => byRow((row) => row.map((value) => 1 / (1 + Math.exp(-value)))),
  trees: (step) => {
    const [features, splits] = [step.features, step.splits].map((list) => Int32Array.from(list));
    const [thresholds, leaves] = [Float64Array.from(step.thresholds), numbers(step.leaves)];
    return (rows) => {
      const sums = [];
      for (let first = 0; first < rows.length; first += 32) {
        const some = rows.slice(first, first + 32);
        sums.push(...sumsOfLeaves(turns(some, features, thresholds), some.length, splits, leaves, step.size));
      }
      return rows.map((row, i) => [row.some(Number.isNaN) ? NaN : sums[i]]);
    };
  },
  deep_trees: ({ roots, children, features, thresholds, values }) => {
    const leaves = numbers(values);
    const leafOf = (row, node) => {
      const next = children[node][Number(row[features[node]] > thresholds[node])];
      return next === node ? leaves[node] : leafOf(row, next);
    };
    return byRow((row) => [row.some(Number.isNaN) ? NaN : roots.reduce((sum, root) => sum + leafOf(row, root), 0)]);
  },
  flag: ({ above }) => byRow((row) => row.map((value) => Number(value > above))),
  points: ({ ranges }) =>
    byRow((row) => [
      ranges.filter(([i, low, high]) => row[i] > (low ?? -Infinity) && row[i] < (high ?? Infinity)).length,
    ]),
};

function compile(steps) {
  const functions = steps.map((step) => STEPS[step.kind](step));
  return (rows) => functions.reduce((values, next) => next(values), rows);
}

// A keystroke takes 31 rows through EDRnet's 100 networks and 10,000 trees, so these loops matter.
function weightedSums(inputs, weights, bias, floor) {
  const sums = new Array(bias.length);
  for (let unit = 0, at = 0; unit < bias.length; unit++) {
    let sum = bias[unit];
    for (let i = 0; i < inputs.length; i++) sum += inputs[i] * weights[at++];
    sums[unit] = Math.max(sum, floor);
  }
  return sums;
}

// For each split, a bit for each of up to 32 rows: whether it goes right.
function turns(rows, features, thresholds) {
  const right = new Int32Array(features.length);
  for (let bit = 0; bit < rows.length; bit++) {
    const values = Float64Array.from(rows[bit]);
    for (let i = 0; i < right.length; i++) right[i] |= (values[features[i]] > thresholds[i]) << bit;
  }
  return right;
}

// The rows are nearly alike, so only those that leave the first row's path walk a tree themselves.
function sumsOfLeaves(right, count, splits, leaves, size) {
  const differences = new Float64Array(count);
  let shared = 0;
  for (let root = 0, leaf = -size; root < splits.length; root += size, leaf += size + 1) {
    let node = 0;
    let others = 0;
    while (node < size) {
      const bits = right[splits[root + node]];
      others |= bits ^ -(bits & 1);
      node = 2 * node + 1 + (bits & 1);
    }
    const first = leaves[leaf + node];
    shared += first;
    for (others &= -1 >>> (32 - count); others; others &= others - 1) {
      const row = 31 - Math.clz32(others & -others);
      for (node = 0; node < size; ) node = 2 * node + 1 + ((right[splits[root + node]] >> row) & 1);
      differences[row] += leaves[leaf + node] - first;
    }
  }
  return differences.map((difference) => shared + difference);
}
