// Code that loads on first use, and survives a request that fails.

// Browsers, Deno and Node all have it.
declare function setTimeout(callback: (value?: unknown) => void, milliseconds: number): unknown;

const RETRY_DELAY = 300;

export interface Lazy<Module> {
  (): Promise<Module>;
  /** Set once it has loaded, for callers that would rather not wait. */
  loaded?: Module;
}

/**
 * Wraps `() => import("./chunk.ts")`. A failed load is tried once more before it rejects,
 * and afresh on the next call.
 */
export function lazy<Module>(load: () => Promise<Module>): Lazy<Module> {
  let loading: Promise<Module> | undefined;
  const retry = async (): Promise<Module> => {
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    return load();
  };
  const get: Lazy<Module> = () =>
    loading ??= load().catch(retry).then((module) => get.loaded = module, (error) => {
      loading = undefined;
      throw error;
    });
  return get;
}
