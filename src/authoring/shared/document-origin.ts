// What is known of where the open document came from, such as its file's name. It follows undo and redo,
// so that a drawing that is brought back is never saved over the file that had replaced it.

export class DocumentOrigin<Document extends object, Origin> {
  readonly #origins = new WeakMap<Document, Origin>();
  #current: Origin;

  constructor(origin: Origin) {
    this.#current = origin;
  }

  get current(): Origin {
    return this.#current;
  }

  /** Call it before the document is opened. */
  give(document: Document, origin: Origin): void {
    this.#origins.set(document, origin);
  }

  /** Call it with each document that becomes the open one. An edit inherits the origin. */
  follow(document: Document): void {
    this.#current = this.#origins.get(document) ?? this.#current;
    this.#origins.set(document, this.#current);
  }
}
