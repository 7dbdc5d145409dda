// Applies a model's rules to the form, as `Rules.prepare` in covidml/models/use.py does to a table.
"use strict";

const FORMULAS = {
  share: (count, total) => (100 * count) / total,
  count: (share, total) => (share * total) / 100,
  "mean pressure": (systolic, diastolic) => (systolic + 2 * diastolic) / 3,
};

const labels = (fields) => fields.map((field) => field.label).join(", ");

// Either the row of the model's inputs with `notes` on it, or a `reason` and its `brief` form.
function prepare(model, fields) {
  const { rules } = model;
  const inputs = model.inputs.map((name) => fields[name]);
  const values = Object.fromEntries(model.reads.map((name) => [name, fields[name].value]));
  const used = new Set([...inputs, fields.age]);
  const notes = [];
  for (const [name, way] of Object.entries(rules.derived)) {
    if (![name, ...way.sources].every((each) => each in values)) continue;
    const [field, ...sources] = [name, ...way.sources].map((each) => fields[each]);
    if (field.isGiven || !sources.every((source) => source.isGiven)) continue;
    values[name] = rounded(FORMULAS[way.formula](...sources.map(({ value }) => value)));
    if (!inputs.includes(field)) continue; // It serves only the limits.
    for (const source of sources) used.add(source);
    const from = sources.map(({ label }) => label.toLowerCase()).join(" and ");
    notes.push(`${field.label} was worked out from ${from}: ${field.words(values[name])}.`);
  }

  const wrong = [...used].filter((field) => field.problem);
  if (wrong.length) return { brief: "check entries", reason: `Correct these first: ${labels(wrong)}.` };
  if (values.age < rules.youngest) {
    return { brief: "adults only", reason: `No result under ${rules.youngest}: it is for adults only.` };
  }
  const breaches = rules.limits.filter((limit) => isBreached(limit, values)).map(({ breach }) => breach);
  if (breaches.length) return { brief: "check entries", reason: `Impossible together: ${breaches.join("; ")}.` };
  const gaps = inputs.filter(({ name }) => Number.isNaN(values[name]));
  const refusal = tooLittle(model, inputs, gaps);
  if (refusal) return refusal;

  const row = inputs.map(({ name }) => {
    const [low, high] = rules.ranges[name] ?? [-Infinity, Infinity];
    return Math.min(Math.max(values[name], low), high);
  });
  const held = inputs.flatMap((field, i) =>
    Object.is(row[i], values[field.name]) ? [] : `${field.label} is held at ${field.words(row[i])}`,
  );
  if (held.length) notes.push(`${held.join("; ")}: the edge of what it learnt from. The true risk may be higher.`);
  return { row, gaps, notes };
}

function isBreached({ parts, whole, rounding }, values) {
  const known = parts.map((name) => values[name]).filter((value) => !Number.isNaN(value));
  return rounded(known.reduce((sum, value) => sum + value - rounding, 0)) > (values[whole] ?? whole);
}

function tooLittle(model, inputs, gaps) {
  const known = inputs.filter((field) => !gaps.includes(field));
  const lacking = gaps.filter(({ name }) => model.required.includes(name));
  const short = model.rules.fewest_inputs - known.length;
  const brief = `needs ${Math.max(short, lacking.length, 1)} more`;
  if (!known.length) return { brief: "no entries", reason: "Enter its inputs to get a result." };
  if (lacking.length) return { brief, reason: `Missing: ${labels(lacking)}.` };
  if (model.results.length && !known.some(({ name }) => model.results.includes(name))) {
    return { brief, reason: "Too little is known: it has none of its vital signs or tests." };
  }
  if (short > 0) {
    const counts = `${known.length} of its ${inputs.length} inputs, and needs ${model.rules.fewest_inputs}`;
    return { brief, reason: `Too little is known: it has ${counts}.` };
  }
}
