/** Values that occur nowhere else, so that finding one in an answer proves where it came from. */
export class Markers {
  #labels = new Map();

  /** For a value that the server chose. */
  add(label, value) {
    this.#labels.set(String(value), `${label} (${String(value).slice(0, 24)})`);
    return String(value);
  }

  word(label) {
    return this.add(label, `mark${this.#labels.size}x`);
  }

  phone(label) {
    return this.add(label, 5_557_000_000 + this.#labels.size);
  }

  foundIn(text) {
    // A profile number is short enough to occur inside an id, or to be a part of a mail's UUID.
    const numbers = new Set(text.replace(/[\da-f]{8}(-[\da-f]{4}){3}-/g, '').match(/\b\d{4}\b/g));
    return [...this.#labels.keys()].filter((value) =>
      value.length === 4 ? numbers.has(value) : text.includes(value),
    );
  }

  /** The text must hold all of `shows`, and nothing else but `may`. */
  faultsIn(text, { shows = [], may = [] }) {
    const found = this.foundIn(text);
    const [needed, allowed] = [shows, [shows, may]].map((values) => values.flat(9).filter(Boolean));
    return [
      ...found
        .filter((value) => !allowed.includes(value))
        .map((value) => `gives away ${this.#labels.get(value)}`),
      ...needed.filter((value) => !found.includes(value)).map((value) => `lacks ${this.#labels.get(value)}`),
    ];
  }
}
