// Code that loads on first use, and survives a request that fails.

const RETRY_DELAY = 300;
let retries = 0;

/**
 * Wraps `() => import("./chunk.ts")`. A failed load is tried once more before it rejects,
 * and afresh on the next call.
 */
export function lazy<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  const retry = async (): Promise<Module> => {
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    return load().catch((error: Error) => {
      // Chromium remembers a failed address for the life of the page, but names it in the message.
      const address = /^Failed to fetch dynamically imported module: (\S+)/.exec(error.message)?.[1];
      if (!address) throw error;
      return import(/* @vite-ignore */ /* webpackIgnore: true */ `${address}#${++retries}`);
    });
  };
  return () =>
    loading ??= load().catch(retry).catch((error) => {
      loading = undefined;
      throw error;
    });
}
