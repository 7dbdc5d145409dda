// Keeps the results in step with the form. covidml/pages/calculator.py writes both, and models.js.
"use strict";

const MOST_MOVERS = 3;

// The models come as a script, compressed, since a page opened from a file cannot fetch.
function unpack(letters) {
  const bytes = new Uint8Array(Math.floor((letters.length * 7) / 8));
  for (let i = 0, at = 0, bits = 0, count = 0; i < letters.length; i++) {
    bits = (bits << 7) | letters.charCodeAt(i);
    count += 7;
    if (count >= 8) bytes[at++] = bits >> (count -= 8);
  }
  const stream = new Blob([bytes]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).json();
}

function percent(risk) {
  if (risk < 0.001) return "under 0.1%";
  return risk > 0.99 ? "over 99%" : `${(100 * risk).toFixed(risk < 0.0995 ? 1 : 0)}%`;
}

// How each kind of output is written, how a change in it is, and the least change worth naming.
const points = (count) => `${count} point${count === 1 ? "" : "s"}`;
const digits = (score) => score.toFixed(3);
const upOrDown = (written) => (change) => `${change > 0 ? "up" : "down"} ${written(Math.abs(change))}`;
const SCALES = {
  risk: { level: percent, change: upOrDown((size) => `${(100 * size).toFixed(1)} percentage points`), least: 0.0005 },
  score: { level: digits, change: upOrDown(digits), least: 0.0005 },
  points: { level: points, change: upOrDown(points), least: 1 },
  flag: { level: (flag) => (flag ? "yes" : "no"), change: (change) => `${change > 0 ? "sets" : "clears"} the flag`, least: 1 },
};

// What the page says of one model, by the class of the element that says it.
function answer(model, fields, typical) {
  const { row, gaps, notes, ...refusal } = prepare(model, fields);
  if (!row) return refusal;
  // After the row as entered comes a row for each input, with that one entry made typical.
  const usual = model.inputs.map((name, i) => (Number.isNaN(row[i]) ? NaN : (typical[name] ?? row[i])));
  const [value, ...otherwise] = model.run([row, ...usual.map((each, i) => row.with(i, each))]).flat();

  const scale = SCALES[model.scale];
  const shifted = (offset) => percent(value / (value + (1 - value) * Math.exp(-offset)));
  const given = `${row.length - gaps.length} of its ${row.length} inputs`;
  return {
    value,
    level: scale.level(value),
    notes: notes.join(" "),
    spread: model.offsets.length ? `From ${model.offsets.map(shifted).join(" to ")}, depending on the hospital.` : "",
    gaps: gaps.length ? `You gave ${given}. ${model.gaps}: ${labels(gaps)}.` : "You gave all its inputs.",
    movers: movers(model, usual, otherwise.map((other) => value - other)),
  };
}

// The entries whose return to a typical value, one at a time, would change the output most.
function movers(model, usual, changes) {
  const scale = SCALES[model.scale];
  const lines = model.fields
    .map((field, i) => ({ field, usual: usual[i], change: changes[i] }))
    .filter(({ change }) => Math.abs(change) >= scale.least)
    .sort((one, other) => Math.abs(other.change) - Math.abs(one.change))
    .slice(0, MOST_MOVERS)
    .map(({ field, usual, change }) => {
      const typical = field.words(usual).replace(/^[A-Z]/, (first) => first.toLowerCase());
      return `${field.label} (typical: ${typical}): ${scale.change(change)}`;
    });
  return lines.length ? lines : ["No single entry moves it from where a typical value would leave it."];
}

function show(model, said) {
  for (const part of ["level", "reason", "notes", "spread", "gaps"]) {
    model.card.querySelector(`.${part}`).textContent = said[part] ?? "";
  }
  const items = (said.movers ?? []).map((line) => Object.assign(document.createElement("li"), { textContent: line }));
  model.card.querySelector(".movers").replaceChildren(...items);
  model.card.querySelector(".result").hidden = !said.level;
  model.card.querySelector(".level").value = said.value ?? "";
  model.glance.querySelector("b").textContent = said.level ?? said.brief;
  model.glance.classList.toggle("waiting", !said.level);
}

function collectEntries(root, fields) {
  const [add, save, status] = ["#add-entry", "#save-entries", "#entries"].map((id) => root.querySelector(id));
  const entries = [];
  add.addEventListener("click", () => {
    const shown = fields.filter((field) => !field.element.hidden);
    const wrong = shown.filter((field) => field.problem);
    if (wrong.length) {
      status.value = `Not added. Correct these first: ${labels(wrong)}.`;
    } else if (!shown.some((field) => field.cell)) {
      status.value = "Not added: the form is empty.";
    } else {
      const cells = fields.map((field) => [field.element.dataset.header, shown.includes(field) ? field.cell : ""]);
      entries.push(Object.fromEntries(cells));
      status.value = `${entries.length} ${entries.length === 1 ? "patient" : "patients"} in the table.`;
      save.disabled = false;
    }
  });
  save.addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([toCsv(entries)], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: "patients.csv" }).click();
  });
}

async function start(root) {
  const { models, typical, examples } = await unpack(PACKED_MODELS);
  const fields = [...root.querySelectorAll("[data-variable]")].map((element) => new Field(element));
  const byName = Object.fromEntries(fields.map((field) => [field.name, field]));
  for (const model of models) {
    model.run = compile(model.steps);
    model.fields = model.inputs.map((name) => byName[name]);
    model.card = root.querySelector(`[data-model="${model.key}"]`);
    model.glance = root.querySelector(`[data-glance="${model.key}"]`);
  }

  const choice = root.querySelector("#models");
  const chosen = () => models.filter((model) => choice.value.split(" ").includes(model.key));
  const update = () => {
    for (const field of fields) field.read();
    for (const model of chosen()) show(model, answer(model, byName, typical));
  };
  const narrow = () => {
    for (const model of models) model.card.hidden = model.glance.hidden = !chosen().includes(model);
    update();
    // An entry that is only checked against the others has a box for as long as it is filled in.
    for (const field of fields.filter(({ name }) => models.some((model) => model.reads.includes(name)))) {
      field.element.hidden = !chosen().some((model) => model[field.isGiven ? "reads" : "asks"].includes(field.name));
    }
  };

  root.addEventListener("input", (event) => (event.target === choice ? narrow() : update()));
  for (const button of root.querySelectorAll("[data-example]")) {
    button.addEventListener("click", () => {
      for (const field of fields) field.write(examples[button.dataset.example]?.[field.name]);
      update();
    });
  }
  collectEntries(root, fields);
  narrow();
  root.hidden = false;
}

start(document.getElementById("calculators"));
