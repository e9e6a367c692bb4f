import * as v from "valibot";
import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { isHelpless } from "../model/creature.ts";
import type { SagaOutcome } from "../model/types.ts";
import { amend } from "./events.ts";
import { defineStep } from "./step-table.ts";

export const setPosture = defineStep(
  "posture",
  {
    actor: refSchema,
    prone: v.boolean(),
    /** Nothing may resist it. */
    willing: v.optional(v.boolean()),
  },
  ({ actor, prone, willing }, world): SagaOutcome => {
    const target = world.actor(actor);
    const { name, system } = target;
    const isKnockDown = prone && !willing && !system.prone && !isHelpless(system);
    const instead = isKnockDown ? amend("insteadOfFalling", { target, world }, null) : null;
    const line = note(text(prone ? "SAGA.Line.fallsProne" : "SAGA.Line.standsUp", { name }));
    return instead ?? { lines: [line], patch: { actor, system: { prone } } };
  },
);
