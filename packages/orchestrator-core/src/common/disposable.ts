/**
 * Adapts a cleanup function to `using`. If both the block and `dispose` throw, the result is a `SuppressedError` that
 * has neither message, so a cleanup that can fail together with its block belongs in `finally`.
 */
export const defer = (dispose: () => void): Disposable => ({ [Symbol.dispose]: dispose });

/** Like `defer`, for `await using`. */
export const deferAsync = (dispose: () => Promise<void>): AsyncDisposable => ({ [Symbol.asyncDispose]: dispose });
