import { Smallest } from "./smallest.js";

/** Creates an object, hands it to `use`, and closes it. The signal cancels whatever is running. */
export async function withSmallest<T, Result>(
  className: string,
  args: unknown[],
  signal: AbortSignal | undefined,
  use: (object: Smallest<T>) => Promise<Result>,
): Promise<Result> {
  const object = await Smallest.create<T>(className, args, signal);
  const close = () => object.close();
  signal?.addEventListener("abort", close);
  try {
    return await use(object);
  } finally {
    signal?.removeEventListener("abort", close);
    close();
  }
}
