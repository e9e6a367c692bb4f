import type { Modifier } from "../../core/modifiers.ts";
import { type Text, text } from "../../core/text.ts";
import { isLiving } from "../model/creature.ts";
import { hasTrait } from "../model/derive/traits.ts";
import type { Fact } from "../model/facts.ts";
import { modifier } from "../model/modifiers.ts";
import { SIZE_TRAITS } from "../model/sizes.ts";
import type { SagaActor } from "../model/types.ts";
import type { Usage } from "../model/usage.ts";
import { occasionWith } from "./attack/facts.ts";
import { defenseAgainst } from "./attack/prepare.ts";

/** What the check of a power or a talent has to meet, or null if it is against no defense. */
export function defenseToMeet(
  user: SagaActor,
  target: SagaActor,
  { against, descriptors }: Pick<Usage, "against" | "descriptors">,
  facts: Fact[] = [],
): Modifier[] | null {
  if (against === "none") return null;
  const all: Fact[] = [...facts, ...(descriptors.includes("fear") ? ["fear" as const] : [])];
  const shelter = { cover: "none", unaware: false, aimed: false } as const;
  const defense = against === "fortitudeAndSize" ? "fortitude" : against;
  const size = against === "fortitudeAndSize" ? SIZE_TRAITS[target.system.size].threshold : 0;
  return [
    ...defenseAgainst(target, defense, shelter, occasionWith(target, user, all)),
    modifier("size", size, "size"),
  ];
}

/** Why it can do nothing to this target, if that is so. */
export function immunityTo(
  { name, system, stats }: SagaActor,
  { descriptors }: Pick<Usage, "descriptors">,
): Text | null {
  const mindless = !isLiving(system) || hasTrait(stats, "mindImmune");
  if (descriptors.includes("mindAffecting") && mindless)
    return text("SAGA.Line.mindImmune", { name });
  return descriptors.includes("fear") && hasTrait(stats, "fearless")
    ? text("SAGA.Line.fearless", { name })
    : null;
}
