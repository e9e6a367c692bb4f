import type { ActionForm } from "../../../core/action-form.ts";
import { namesIn } from "../../../core/predicates.ts";
import { isBelowHalf } from "../../model/creature.ts";
import { deniedDexterity } from "../../model/derive/defenses.ts";
import type { Occasion } from "../../model/derive/effects.ts";
import { type Fact, factsWhere, TARGET_FACTS } from "../../model/facts.ts";
import type { SagaActor } from "../../model/types.ts";
import type { Range } from "../map/ranges.ts";

const CLOSE = 6;

/** What is true of an attack or a power because of whom it is made on. */
export function factsAbout({ system, stats }: SagaActor, unaware = false): Fact[] {
  return factsWhere({
    deniedDexterity: system.nature !== "object" && deniedDexterity(system, stats, unaware),
    darkFoe: system.darkSide > 0,
    "target:prone": system.prone,
    "target:belowHalf": isBelowHalf(system),
    "target:droid": system.nature === "droid",
    "target:object": system.nature === "object",
  });
}

/** Something between two, as the first sees it. `facts` is what else is true of it. */
export function occasionWith(
  own: SagaActor,
  other: SagaActor | null,
  facts: readonly Fact[],
): Occasion {
  if (!other) return { facts, other: null };
  return {
    facts: [...facts, ...factsAbout(other)],
    numbers: { "target:levelsAbove": other.stats.level.total - own.stats.level.total },
    other: other.ref,
  };
}

/** An attack as its target sees it: now it is the attacker who is on the other end. */
export function occasionAgainst(
  target: SagaActor,
  attacker: SagaActor,
  facts: readonly Fact[],
): Occasion {
  const ofTarget: readonly Fact[] = TARGET_FACTS;
  return occasionWith(
    target,
    attacker,
    facts.filter((fact) => !ofTarget.includes(fact)),
  );
}

/** Whether any of someone's effects hangs on this, so that it is worth asking about. */
export function minds({ system, stats }: SagaActor, fact: Fact): boolean {
  const effects = [
    ...stats.effects.map(({ effect }) => effect),
    ...system.timed.flatMap((each) => each.effects),
  ];
  return effects.some((effect) => "when" in effect && namesIn(effect.when).includes(fact));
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
