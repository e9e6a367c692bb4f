import type { Rolling } from "../../core/dice.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { check } from "./check.ts";
import { damage } from "./damage.ts";
import { deal } from "./deal.ts";
import { cheatDeath, die } from "./death.ts";
import { harm } from "./harm.ts";
import { heal } from "./healing.ts";
import type { Step } from "./step.ts";
import { strike } from "./strike.ts";

export function* run(step: Step, world: SagaWorld): Rolling<SagaOutcome> {
  switch (step.type) {
    case "strike":
      return yield* strike(step, world);
    case "damage":
      return yield* damage(step, world);
    case "harm":
      return harm(step, world);
    case "cheatDeath":
      return cheatDeath(step, world);
    case "die":
      return die(step, world);
    case "heal":
      return heal(step, world);
    case "deal":
      return yield* deal(step);
    case "check":
      return yield* check(step);
  }
}
