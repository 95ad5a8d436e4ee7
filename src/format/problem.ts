// What the readers say about their input: a cause and a place.

/** Where in a file: a path such as `objects[2].x`, or a line and column counted from 1. */
export interface Place {
  path?: string;
  line?: number;
  column?: number;
}

/** A warning or an error as plain data. The message names the place too, so it can be shown as it is. */
export interface Problem extends Place {
  message: string;
}

export interface ReadResult<Value> {
  value: Value;
  warnings: Problem[];
}

export function problemAt(cause: string, place: Place = {}): Problem {
  const where = place.path || (place.line && `line ${place.line}, column ${place.column}`);
  return { message: where ? `${where}: ${cause}` : cause, ...place };
}

/** Input that cannot be used. */
export class StkError extends Error implements Problem {
  override name = "StkError";
  declare path?: string;
  declare line?: number;
  declare column?: number;

  constructor(cause: string, place?: Place) {
    const problem = problemAt(cause, place);
    super(problem.message);
    Object.assign(this, problem);
  }
}

/** Anything thrown, as the plain data that an event carries. */
export function toProblem(error: unknown): Problem {
  if (!(error instanceof Error)) return { message: String(error) };
  const { message, path, line, column }: Problem = error;
  return { message, ...(path && { path }), ...(line && { line, column }) };
}
