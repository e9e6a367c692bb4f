import { note } from "../core/lines.ts";
import { isPlaced } from "../core/on-map.ts";
import type { Step } from "../core/steps.ts";
import { give, lift } from "../fifth/condition-changes.ts";
import type { Special } from "../fifth/edition.ts";
import { has, held, othersIn } from "../fifth/held.ts";
import { dealFormula } from "../fifth/steps/harm.ts";
import { walkTo } from "../fifth/steps/space.ts";
import { special } from "../fifth/steps/special.ts";
import { FEET_PER_SQUARE } from "../fifth/terms.ts";
import type { FifthActor, Placed } from "../fifth/types.ts";
import { about } from "../fifth/words.ts";

const FEET_PER_DIE = 10;
const MOST_DICE = 20;

/** A flier that is prone or cannot move comes down, unless it hovers. */
export function falling(flier: FifthActor): Step[] {
  const { ref, system, stats } = flier;
  const helpless = has(flier, "prone") || (system.speeds.fly > 0 && stats.speeds.fly === 0);
  if (!has(flier, "flying") || !helpless || system.hover) return [];
  return [special("fall", ref)];
}

export const fall: Special = function* ({ actor }, world) {
  const flier = world.actor(actor);
  // Several things may have brought it down at once.
  if (!has(flier, "flying")) return {};
  const height = flier.space?.elevation ?? 0;
  const drop = ({ ref, space }: Placed): Step =>
    walkTo(ref, space, { ...space, elevation: space.elevation - height });
  const dice = Math.min(MOST_DICE, Math.floor((height * FEET_PER_SQUARE) / FEET_PER_DIE));
  const fallen = [flier, ...othersIn(flier, "ridden", world)];
  const crash: Step = dealFormula({
    actor,
    formula: `${dice}d6`,
    damageType: "kinetic",
    to: fallen.map(({ ref }) => ref),
    blow: { unprompted: true },
  });
  return {
    lines: [note(about(flier, "plummets"), "harm")],
    next: [
      lift(actor, "flying"),
      ...(height > 0 ? fallen.filter(isPlaced).map(drop) : []),
      ...(dice > 0 ? [crash, give(actor, held("prone"))] : []),
    ],
  };
};
