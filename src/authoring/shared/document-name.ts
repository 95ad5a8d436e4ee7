// The name of the open document's file. It follows undo and redo, so that a drawing that is brought back
// is never saved over the file that had replaced it.

export class DocumentName<Document extends object> {
  readonly #names = new WeakMap<Document, string>();
  #current = "";

  /** Empty if the document came from no file. */
  get current(): string {
    return this.#current;
  }

  /** Call it before the document is opened. */
  give(document: Document, name: string): void {
    this.#names.set(document, name);
  }

  /** Call it with each document that becomes the open one. An edit inherits the name. */
  follow(document: Document): void {
    this.#current = this.#names.get(document) ?? this.#current;
    this.#names.set(document, this.#current);
  }
}
