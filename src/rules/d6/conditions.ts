import type { Condition } from "../core/ruleset.ts";
import { options } from "../core/schema.ts";
import { isConscious, WOUNDS } from "./character.ts";
import type { D6Actor } from "./types.ts";

export const SWITCHES = options("D6.Condition", ["stunned", "prone"]);

function condition(id: string, switchable: boolean): Condition {
  return { id, label: `D6.Condition.${id}`, icon: `icons/status/${id}.svg`, switchable };
}

export const CONDITIONS: Condition[] = [
  ...[...WOUNDS.values.slice(1), ...SWITCHES.values].map((id) => condition(id, true)),
  condition("usingForce", false),
];

export function conditionsOf({ system }: D6Actor): string[] {
  if (system.wound === "dead") return ["dead"];
  return [
    ...(system.wound === "healthy" ? [] : [system.wound]),
    ...(isConscious(system) ? SWITCHES.values.filter((id) => system[id]) : []),
    ...(system.usingForce ? ["usingForce"] : []),
  ];
}

/** A hero who is down may yet be healed. Nobody stops the game for an NPC. */
export function isDefeated({ hero, system }: D6Actor): boolean {
  return system.wound === "dead" || (!hero && !isConscious(system));
}
