// The types that every library's declarations share.

/** A STOP, an ERROR STOP or a run-time error. */
export class FortranError extends Error {
  constructor(message: string, code: number);
  /** The stop code. */
  code: number;
}

export interface Complex {
  re: number;
  im: number;
}

/** The extents of an array of rank two or more, whose first subscript varies fastest. */
export interface Shaped {
  shape: number[];
}

/** An object of a derived type. */
export abstract class FortranObject {
  /** Finalizes and frees it now, rather than when it is collected. */
  $close(): void;
}
