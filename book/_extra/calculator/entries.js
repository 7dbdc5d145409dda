// From what the reader types to numbers, and from numbers to a table that `covidml check` reads.
"use strict";

// A value past an assay's limit, such as <0.5, counts as that limit, as it does in a table.
function readNumber(typed) {
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/^(?:[<>]=?|[≤≥])\s*/, "")
    .replace("−", "-")
    .replace(/(\d)[ '’](?=\d{3}\b)/g, "$1");
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) {
    return { problem: `Write ${text.replace(",", "")} or ${text.replace(",", ".")}: the comma could mean either.` };
  }
  let plain = text.replace(",", ".");
  if (/^[1-9]\d{0,2}(,\d{3})+\.\d*$/.test(text)) plain = text.replaceAll(",", "");
  if (/^[1-9]\d{0,2}(\.\d{3})+,\d*$/.test(text)) plain = text.replaceAll(".", "").replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i.test(plain)
    ? { value: Number(plain) }
    : { problem: "Write a number, such as 12.5." };
}

// So that a value on a printed cut-off stays on it.
const rounded = (value) => Math.round(value * 1e10) / 1e10;

// One field of the form. Its value is in the variable's own unit, and NaN where there is none.
class Field {
  constructor(element) {
    this.element = element;
    this.name = element.dataset.variable;
    this.label = element.querySelector("label").textContent;
    this.control = element.querySelector("input, select");
    this.units = element.querySelector(".unit");
  }

  // The chosen unit's suffix, factor, offset and plausible range. A choice has none.
  get unit() {
    return (this.units?.selectedOptions?.[0] ?? this.units)?.dataset;
  }

  read() {
    const typed = this.control.value.trim();
    Object.assign(this, { value: NaN, problem: "", isGiven: Boolean(typed) }, typed && this.#reading(typed));
    if (!this.unit) return;
    this.control.setAttribute("aria-invalid", Boolean(this.problem));
    const hint = this.element.querySelector("small");
    const text = this.problem || this.unit.range;
    if (hint.textContent !== text) hint.textContent = text;
  }

  #reading(typed) {
    const reading = readNumber(typed);
    if (reading.problem || !this.unit) return reading;
    const value = rounded(reading.value * this.unit.factor + Number(this.unit.offset));
    const { low, high } = this.element.dataset;
    return value >= Number(low) && value <= Number(high)
      ? { value }
      : { problem: `Expected ${this.unit.range}. Check the value and its unit.` };
  }

  write(value) {
    this.control.value = value === undefined ? "" : this.unit ? this.#inChosenUnit(value) : value;
  }

  #inChosenUnit(value) {
    return Number(((value - this.unit.offset) / this.unit.factor).toPrecision(3));
  }

  // A value as the reader would say it.
  words(value) {
    if (!this.unit) return this.control.querySelector(`[value="${value}"]`).textContent;
    return this.#inChosenUnit(value) + this.unit.suffix;
  }

  // A fourth decimal keeps 1.234 from being read as a thousand and more.
  get cell() {
    if (Number.isNaN(this.value)) return "";
    return this.unit ? String(this.value).replace(/\.\d{3}$/, "$&0") : this.words(this.value);
  }
}

// Entries map headers to cells. All are the page's own words or numbers, never typed text.
function toCsv(entries) {
  const headers = Object.keys(entries[0]).filter((header) => entries.some((entry) => entry[header]));
  const rows = entries.map((entry, i) => [i + 1, ...headers.map((header) => entry[header])]);
  const lines = [["Patient ID", ...headers.map((header) => `"${header}"`)], ...rows];
  return `\ufeff${lines.join("\r\n")}\r\n`;
}
