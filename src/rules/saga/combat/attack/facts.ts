import type { ActionForm } from "../../../core/action-form.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import { deniedDexterity } from "../../model/derive/defenses.ts";
import type { Fact } from "../../model/effects.ts";
import type { SagaActor } from "../../model/types.ts";
import type { Range } from "../map/ranges.ts";

const CLOSE = 6;

/** What is true of an attack because of whom it is made on. */
export function factsAbout({ system, stats }: SagaActor, unaware: boolean): Fact[] {
  const facts: Fact[] = [];
  if (system.nature !== "object" && deniedDexterity(system, stats, unaware))
    facts.push("deniedDexterity");
  if (system.darkSide > 0) facts.push("darkFoe");
  return facts;
}

/** The attack's facts as its target sees them: now it is the attacker who is on the other end. */
export function factsAgainst(attacker: SagaActor, { facts }: Attack): Fact[] {
  const kept = facts.filter((fact) => fact !== "darkFoe");
  return attacker.system.darkSide > 0 ? [...kept, "darkFoe"] : kept;
}

/** Whether any of someone's effects hangs on this, so that it is worth asking about. */
export function minds({ system, stats }: SagaActor, fact: Fact): boolean {
  const effects = [...stats.effects, ...system.timed.flatMap((each) => each.effects)];
  return effects.some(({ when }) => when.includes(fact));
}

/** Whether a shot comes from close by. Where the map cannot tell, the user is asked. */
export function readClose(
  form: ActionForm,
  attacker: SagaActor,
  squares: number | null,
  range: Range | null,
): boolean {
  if (squares !== null) return squares <= CLOSE;
  return minds(attacker, "close") && form.switch("close", range === null || range === "pointBlank");
}
