/** A mistake in what the user supplied. Its message is one line, fit to show without a stack trace. */
export declare class InputError extends Error {
    readonly name = "InputError";
}
/** The message of anything thrown. Errors from Node's own modules are not always `instanceof Error`. */
export declare function messageOf(error: unknown): string;
