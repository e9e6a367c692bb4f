import { encounterOf } from "../../core/encounter.ts";
import { type Line, note } from "../../core/lines.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { moveOnTrack } from "../combat/damage/vitals.ts";
import { timingOf } from "../combat/durations.ts";
import { afterUse } from "../combat/limits.ts";
import { darkened } from "../combat/rolls/dark-side.ts";
import type { Creature } from "../model/creature.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { keyOf } from "../model/items.ts";
import { timed } from "../model/timed.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";
import type { rollPower } from "./power.ts";
import { type Power, regainSuite } from "./suite.ts";

interface Price {
  system: Creature;
  lines: Line[];
  next: Step[];
}

/** What using a power does to its user, whatever comes of it. `face` is the die of its check. */
export function priceOf(
  { limits, sustains }: Pick<StepOf<typeof rollPower>, "limits" | "sustains">,
  user: SagaActor,
  power: Power,
  face: number,
  world: SagaWorld,
): Price {
  const { ref, name, stats } = user;
  const { descriptors } = power.system;
  const key = keyOf(power);
  const paid = limits.reduce(
    (creature, limit) => afterUse(creature, limit, ref, world),
    user.system,
  );
  const { darkSide, lines } = darkened(user, Number(descriptors.includes("dark") && !sustains));
  const marks = paid.timed.filter(({ kind, detail }) => kind !== "repeatPower" || detail !== key);
  const steps = hasTrait(stats, "severedTwoSteps") ? 2 : Number(hasTrait(stats, "severedOneStep"));
  const next: Step[] = steps > 0 && !sustains ? [moveOnTrack({ actor: ref, steps })] : [];

  if (face === 20) {
    const thisTurn = timingOf("thisTurn", ref, ref, world);
    if (encounterOf(world.encounter, ref)) {
      marks.push(timed("suiteReturns", thisTurn));
      lines.push(note(text("SAGA.Force.naturalTwenty", { name }), "critical"));
    } else next.push(regainSuite({ actor: ref }));
    if (descriptors.includes("telekinetic") && hasTrait(stats, "telekineticPower")) {
      marks.push(timed("repeatPower", { detail: key, source: power.name, ...thisTurn }));
      lines.push(note(text("SAGA.Force.mayRepeat", { name, power: power.name }), "critical"));
    }
  }
  return { system: { ...paid, darkSide, timed: marks }, lines, next };
}
