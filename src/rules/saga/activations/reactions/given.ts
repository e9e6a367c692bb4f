import type { Timed } from "../../timed.ts";
import type { SagaFighter } from "../../types.ts";
import type { Trait } from "../../workings/traits.ts";

/** The marks of a timed effect that comes of someone's trait, and lasts the encounter. */
export function givenBy({ ref, name, stats }: SagaFighter, trait: Trait): Partial<Timed> {
  const item = stats.traits.get(trait)?.find((source) => source !== null);
  return { name: item?.name ?? "", source: name, by: ref, detail: trait, ends: "encounter" };
}
