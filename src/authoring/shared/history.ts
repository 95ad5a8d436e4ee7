// Undo and redo over immutable documents, one step a gesture. It knows nothing of what a document holds.

const MAX_STEPS = 500;

export class History<Document> {
  #present: Document;
  /** The document as the last finished step left it. It differs from the present only during a gesture. */
  #settled: Document;
  #past: Document[] = [];
  #future: Document[] = [];
  #mergeKey: string | undefined;

  constructor(document: Document) {
    this.#present = this.#settled = document;
  }

  get present(): Document {
    return this.#present;
  }

  /** What a gesture under way started from. */
  get settled(): Document {
    return this.#settled;
  }

  get canUndo(): boolean {
    return this.#past.length > 0 || this.#present !== this.#settled;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Shows a document in the middle of a gesture. `commit` keeps it and `rewind` drops it. */
  preview(document: Document): void {
    this.#present = document;
  }

  rewind(): void {
    this.#present = this.#settled;
  }

  /**
   * Makes one step, and says whether anything changed. Steps in a row with the same `mergeKey`
   * count as one, so that typing a word or holding an arrow key is undone at once.
   */
  commit(document: Document = this.#present, mergeKey?: string): boolean {
    this.#present = document;
    if (document === this.#settled) return false;
    if (mergeKey === undefined || mergeKey !== this.#mergeKey) this.#past.push(this.#settled);
    if (this.#past.length > MAX_STEPS) this.#past.shift();
    this.#future = [];
    this.#settled = document;
    this.#mergeKey = mergeKey;
    return true;
  }

  /** Ends a run of merged steps. */
  seal(): void {
    this.#mergeKey = undefined;
  }

  undo(): boolean {
    if (this.#present === this.#settled) return this.#travel(this.#past, this.#future);
    this.rewind();
    return true;
  }

  redo(): boolean {
    return this.#travel(this.#future, this.#past);
  }

  /** Starts afresh with another document. */
  reset(document: Document): void {
    this.#present = this.#settled = document;
    this.#past = [];
    this.#future = [];
    this.seal();
  }

  #travel(from: Document[], to: Document[]): boolean {
    if (from.length === 0) return false;
    to.push(this.#settled);
    this.#present = this.#settled = from.pop()!;
    this.seal();
    return true;
  }
}
