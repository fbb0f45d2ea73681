/** A fault in what the user brought. Its message names the cause and the remedy, and is shown as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Goes by name, since an error loses its class on the way out of a worker. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}
