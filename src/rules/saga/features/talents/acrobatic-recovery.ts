import { rollD20, type Rolling } from "../../../core/dice.ts";
import { refSchema } from "../../../core/intent.ts";
import { note, rollLine } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { defineFeature } from "../../combat/events.ts";
import { prefaced } from "../../combat/outcomes.ts";
import { setPosture } from "../../combat/posture.ts";
import { defineStep } from "../../combat/step-table.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import type { SagaOutcome } from "../../model/types.ts";

const RECOVERY_DC = 20;

/** Acrobatic Recovery: an Acrobatics check cancels a knock-down. */
defineFeature("acrobaticRecovery", {
  insteadOfFalling: ({ target: { ref, stats } }, usual) =>
    hasTrait(stats, "acrobaticRecovery") ? { next: [keepFooting({ actor: ref })] } : usual,
});

const keepFooting = defineStep(
  "keepFooting",
  { actor: refSchema },
  function* ({ actor }, world): Rolling<SagaOutcome> {
    const { name, stats } = world.actor(actor);
    const die = yield* rollD20("footing", actor);
    const lines = [
      rollLine(actor, text("SAGA.Skill.acrobatics"), die, stats.skills.acrobatics),
      note(text("SAGA.Line.difficulty", { difficulty: RECOVERY_DC })),
    ];
    if (die.total + stats.skills.acrobatics.total < RECOVERY_DC)
      return prefaced(lines, setPosture.run({ actor, prone: true, willing: true }, world));
    return { lines: [...lines, note(text("SAGA.Line.keepsFooting", { name }), "success")] };
  },
);
