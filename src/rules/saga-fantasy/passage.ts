import { sizesAbove } from "../saga/model/sizes.ts";
import type { SagaActor } from "../saga/model/types.ts";
import { FAILING } from "./creature.ts";

const OVER_REFLEX = 5;
const SIZES_SMALLER = 3;

/** The Acrobatics DC to enter a foe's square, or null if the mover just goes. */
export function passageDc(mover: SagaActor, foe: SagaActor): number | null {
  // It is unconscious, though not at the bottom of the track.
  if (foe.stats.abilities.int <= FAILING) return null;
  // Without reach it enters to fight, which provokes unless it tumbles.
  const slips =
    mover.stats.reach.total > 0 && sizesAbove(foe.system.size, mover.system.size) >= SIZES_SMALLER;
  return slips ? null : foe.stats.reflex.total + OVER_REFLEX;
}
