import { encounterOf } from "../../../core/encounter.ts";
import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { defineFeature } from "../../combat/events.ts";
import { withFleetingForcePoint } from "../../combat/rolls/force-points.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { asSkill } from "../../model/skills.ts";

/** Stellar Warrior: a natural 20 on an attack aboard a starship gives a Force Point for the encounter. */
defineFeature("stellarWarrior", {
  onNatural20({ roller: { name, stats }, roll }, after) {
    if (roll !== "attack" || !stats.onStarship || !hasTrait(stats, "stellarWarrior")) return after;
    const line = note(text("SAGA.Force.fleeting", { name }), "success");
    return { system: withFleetingForcePoint(after.system), lines: [...after.lines, line] };
  },
});

/** Fringe Savant: so does a natural 20 on a skill check in a fight. */
defineFeature("fringeSavant", {
  onNatural20({ roller: { ref, name, stats }, roll, world }, after) {
    if (!hasTrait(stats, "fringeSavant") || !asSkill(roll) || !encounterOf(world.encounter, ref))
      return after;
    const line = note(text("SAGA.Line.fringeSavant", { name }), "success");
    return { system: withFleetingForcePoint(after.system), lines: [...after.lines, line] };
  },
});
