// What stops a C++ program, while it is read or while it runs.

export class Failure {
  /** With no line, it belongs to the line that is being compiled, or that is running. */
  constructor(
    readonly cause: percorsi.Cause,
    readonly line?: number,
  ) {}
}

export function stop(cause: percorsi.Cause, line?: number): never {
  throw new Failure(cause, line);
}

export function refuse(error: percorsi.CppError, line?: number): never {
  stop({ cpp: error }, line);
}
