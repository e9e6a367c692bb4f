import type * as v from "valibot";
import { check, hurdle } from "../steps/check.ts";
import type { Begun, SagaWorld } from "../types.ts";
import { deceive, seeThrough, sway, swayed } from "./influence/steps.ts";
import { settleRoll } from "./initiative.ts";
import { useUp } from "./kits.ts";
import { beRepaired, beRigged, rigFails } from "./mechanics/steps.ts";
import { nurse, takeCare, treat } from "./medicine/steps.ts";
import { notice, sneakPast } from "./stealth/steps.ts";
import type { CHECK_STEPS } from "./step.ts";

// prettier-ignore
export function beginCheckStep(step: v.InferOutput<(typeof CHECK_STEPS)[number]>, world: SagaWorld): Begun {
  switch (step.type) {
    case "check": return check(step, world);
    case "hurdle": return hurdle(step, world);
    case "settleRoll": return settleRoll(step, world);
    case "useUp": return useUp(step, world);

    case "treat": return treat(step, world);
    case "takeCare": return takeCare(step, world);
    case "nurse": return nurse(step, world);
    case "repair": return beRepaired(step, world);
    case "juryRig": return beRigged(step, world);
    case "rigFails": return rigFails(step, world);

    case "deceive": return deceive(step, world);
    case "seeThrough": return seeThrough(step, world);
    case "sneak": return sneakPast(step, world);
    case "notice": return notice(step, world);
    case "sway": return sway(step, world);
    case "swayed": return swayed(step, world);
  }
}
