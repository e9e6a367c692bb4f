import type { Modifier } from "../../core/modifiers.ts";
import type { Creature } from "../creature.ts";
import type { EffectTarget } from "../effects.ts";
import { timedLabel } from "../timed.ts";
import { applies, type Occasion } from "./basis.ts";

/** The modifiers of timed effects. They come on top of a total that was typed in by hand. */
export function timedOn(
  { timed }: Creature,
  targets: readonly EffectTarget[],
  { facts, other }: Occasion = { facts: [] },
): Modifier[] {
  return timed.flatMap((each, index) =>
    each.other && each.other !== other
      ? []
      : each.effects
          .filter((effect) => applies(effect, targets, facts))
          .map(({ target, value, type }) => ({
            id: `timed-${index}-${target}`,
            label: timedLabel(each),
            value,
            type,
          })),
  );
}
