// The Foundry CLI ships no types.
declare module "@foundryvtt/foundryvtt-cli" {
  interface Options {
    recursive?: boolean;
    transformEntry?: (entry: Record<string, unknown>) => boolean | undefined;
  }
  export function extractPack(from: string, to: string, options?: Options): Promise<void>;
  export function compilePack(from: string, to: string, options?: Options): Promise<void>;
}
