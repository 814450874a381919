/** Why a check did not pass. Its message may quote the input, so show it as text and never as HTML. */
export class ToveError extends Error {
  override readonly name = "ToveError";
  /** `rejected` if well-formed input failed the check, and `unusable` if no check could be made. */
  readonly code: "rejected" | "unusable";

  constructor(code: ToveError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

export function unusable(message: string): never {
  throw new ToveError("unusable", message);
}

/** Calls the module, which throws its errors as strings of JSON. */
export function call<T>(job: () => T): T {
  try {
    return job();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { code, message }: Pick<ToveError, "code" | "message"> = JSON.parse(thrown);
    throw new ToveError(code, message);
  }
}
