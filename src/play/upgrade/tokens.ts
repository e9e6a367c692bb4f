import * as v from "valibot";
import { FORMAT, migrate } from "../../data/migrations/migrate.ts";
import { SYSTEM_ID } from "../../host/system.ts";

const deltaSchema = v.object({
  system: v.nullish(v.record(v.string(), v.unknown()), {}),
  items: v.nullish(v.array(v.object({ _id: v.string() })), []),
});

/** What an unlinked token stores over its actor. */
export function deltaOf(token: TokenDocument.Implementation): v.InferOutput<typeof deltaSchema> {
  return v.parse(deltaSchema, token._source.delta ?? {});
}

/**
 * The update that brings a token to this format. Its own data is too partial to say which format it is
 * in, so a flag does. One without the flag is taken to be in `unmarked`.
 */
export function upgradedToken(
  token: TokenDocument.Implementation,
  unmarked: number,
): Record<string, unknown> {
  const from = token.getFlag(SYSTEM_ID, "format") ?? unmarked;
  const flags = { [SYSTEM_ID]: { format: Math.max(from, FORMAT) } };
  const { system } = deltaOf(token);
  if (from >= FORMAT || Object.keys(system).length === 0) return { flags };
  return migrate("Actor", system, from)
    ? { flags, delta: { system } }
    : { flags: { [SYSTEM_ID]: { format: from } } };
}

/** A new token may come from an older compendium or file. */
export function upgradeNewTokens(): void {
  Hooks.on("preCreateToken", (token) => void token.updateSource(upgradedToken(token, FORMAT)));
  // Those that come with their scene get no hook of their own.
  Hooks.on("preCreateScene", (scene) => {
    for (const token of scene.tokens) token.updateSource(upgradedToken(token, FORMAT));
  });
}
