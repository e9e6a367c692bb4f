import type { Ref } from "../../../core/intent.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { text } from "../../../core/text.ts";
import { defineFeature } from "../../combat/events.ts";
import { violationIf } from "../../combat/violations.ts";
import { grants } from "../../model/effects.ts";
import { sizesAbove } from "../../model/sizes.ts";
import type { SagaActor } from "../../model/types.ts";
import { defineHandler } from "../handler.ts";

defineHandler("unbalance", ({ user, targets }) => ({
  violations: targets.flatMap((foe) =>
    violationIf(
      Math.abs(sizesAbove(foe.system.size, user.system.size)) > 1,
      "sizeTooDifferent",
      foe,
    ),
  ),
}));

/** The modifiers of an attack, without a Strength bonus if its target keeps the attacker off balance. */
function unbalanced(modifiers: Modifier[], attacker: Ref, target: SagaActor | null): Modifier[] {
  const unbalances = target?.system.timed.some(
    (each) => grants(each, "unbalancing") && (each.other === "" || each.other === attacker),
  );
  if (!unbalances) return modifiers;
  const inactive = text("SAGA.Omitted.unbalanced");
  return modifiers.map((each) =>
    each.id === "str" && each.value > 0 ? { ...each, inactive } : each,
  );
}

defineFeature("unbalanceOpponent", {
  modifyAttack: ({ attacker, target }, modifiers) => unbalanced(modifiers, attacker.ref, target),
});
