import type { Condition } from "../../core/ruleset.ts";
import { options } from "../../core/schema.ts";
import { hasPersistentCondition, isLiving, isOut } from "./creature.ts";
import { hasTimed } from "./timed.ts";
import type { SagaActor } from "./types.ts";

/** Conditions that are stored as plain switches of the same name. */
export const SWITCHES = options("SAGA.Condition", ["prone", "flatFooted", "helpless", "blinded"]);

/** Timed effects that show on the token. */
const MARKED = ["grabbed", "grappled", "pinned", "defensive", "aiming", "dogfight"] as const;

const TRACK = ["step1", "step2", "step3", "step4", "unconscious", "disabled", "dead"];

function condition(id: string, switchable: boolean): Condition {
  return { id, label: `SAGA.Condition.${id}`, icon: `icons/status/${id}.svg`, switchable };
}

export const CONDITIONS: Condition[] = [
  ...[...TRACK, ...SWITCHES.values].map((id) => condition(id, true)),
  ...["persistent", "hazard", ...MARKED].map((id) => condition(id, false)),
];

export function conditionsOf({ system }: SagaActor): string[] {
  if (system.dead) return ["dead"];
  const out = isLiving(system) ? "unconscious" : "disabled";
  return [
    ...(system.step === 0 ? [] : [isOut(system) ? out : `step${system.step}`]),
    ...SWITCHES.values.filter((id) => system[id]),
    ...(hasPersistentCondition(system) ? ["persistent"] : []),
    ...(system.hazards.length > 0 ? ["hazard"] : []),
    ...MARKED.filter((id) => hasTimed(system, id)),
  ];
}
