import type { CardButton } from "../../../core/lines.ts";
import { verbatim } from "../../../core/text.ts";
import { classLevelFor } from "../../model/derive/levels.ts";
import type { ItemWithEffects } from "../../model/items.ts";
import type { Trait } from "../../model/traits.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { afterUse, type Limit, limitOf, usesLeft } from "../limits.ts";
import type { Boost } from "./force-points.ts";

const ONCE_A_DAY = { per: "day", uses: 1 } as const;

/** The item behind a trait that works once a day for each copy, while there is a use left. */
export function dailyUse(
  { system, stats, items }: SagaActor,
  trait: Trait,
): { item: ItemWithEffects; limit: Limit } | null {
  const item = stats.traits.get(trait)?.find((source) => source !== null);
  if (!item) return null;
  const limit = limitOf(item, trait, ONCE_A_DAY, items);
  return usesLeft(system, limit) > 0 ? { item, limit } : null;
}

/** Hyperdriven: a button on the card adds class level to an attack or a check made aboard a starship. */
export function hyperdrive(
  wanted: boolean,
  roller: SagaActor,
  world: SagaWorld,
  target?: number,
): Boost & { buttons: CardButton[] } {
  const { ref, system, stats } = roller;
  const none = { terms: [], lines: [], buttons: [], system };
  const use = stats.onStarship && dailyUse(roller, "hyperdriven");
  if (!use) return none;
  const label = verbatim(use.item.name);
  if (!wanted)
    return {
      ...none,
      buttons: [{ kind: "amend", label, choices: { hyperdriven: true }, by: ref, target }],
    };
  return {
    ...none,
    terms: [{ id: "hyperdriven", label, value: classLevelFor(use.item, stats) }],
    system: afterUse(system, use.limit, ref, world),
  };
}
