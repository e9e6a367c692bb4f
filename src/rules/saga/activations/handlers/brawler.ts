import type { Ref } from "../../../core/intent.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { text } from "../../../core/text.ts";
import { objectIf } from "../../actions/deed.ts";
import { sizesAbove } from "../../sizes.ts";
import type { SagaFighter } from "../../types.ts";
import type { Handler } from "../handler.ts";

export const unbalanceOpponent: Handler = ({ user, targets }) => ({
  objections: targets.flatMap((foe) =>
    objectIf(Math.abs(sizesAbove(foe.system.size, user.system.size)) > 1, "sizeTooDifferent", foe),
  ),
});

/** The modifiers of an attack, without a Strength bonus if its target keeps the attacker off balance. */
export function unbalanced(
  modifiers: Modifier[],
  attacker: Ref,
  target: SagaFighter | null,
): Modifier[] {
  const unbalances = target?.system.timed.some(
    ({ traits, other }) => traits.includes("unbalancing") && (other === "" || other === attacker),
  );
  if (!unbalances) return modifiers;
  const inactive = text("SAGA.Omitted.unbalanced");
  return modifiers.map((each) =>
    each.id === "str" && each.value > 0 ? { ...each, inactive } : each,
  );
}
