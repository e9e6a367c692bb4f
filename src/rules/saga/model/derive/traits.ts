import type { Weapon } from "../items.ts";
import type { Skill } from "../skills.ts";
import type { Trait } from "../traits.ts";
import { reaches, type Sources } from "./sources.ts";

export function hasTrait(sources: Sources, trait: Trait, weapon?: Weapon): boolean {
  return (sources.traits.get(trait) ?? []).some(
    (source) => !source || reaches(sources, source, weapon),
  );
}

export function isTrained({ knacks }: Sources, skill: Skill): boolean {
  const own = knacks[skill];
  return own.has("trained") || own.has("useTheForce") || own.has("useComputer");
}
