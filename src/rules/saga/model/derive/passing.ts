import { bonusesTo } from "../../../core/bonuses.ts";
import type { Modifier, Sum } from "../../../core/modifiers.ts";
import { bonusKeysFor } from "../bonuses.ts";
import type { Creature } from "../creature.ts";
import type { EffectTarget } from "../effects.ts";
import { sum } from "../modifiers.ts";
import { timedLabel } from "../timed.ts";
import type { Basis } from "./basis.ts";
import { applies, disruption, effectsOn, type Occasion } from "./effects.ts";

/** The modifiers of timed effects and Active Effects. They come on top of a total that was typed in by hand. */
export function timedOn(
  creature: Creature,
  targets: readonly EffectTarget[],
  { facts, other }: Occasion = { facts: [] },
): Modifier[] {
  const timed = creature.timed.flatMap((each, index) =>
    each.other && each.other !== other
      ? []
      : each.effects
          .filter((effect) => applies(effect, targets, facts))
          .map(({ target, value, type }) => ({
            // It is lost with the Dexterity bonus, and known there by this id.
            id: each.kind === "lightsaberDefense" ? each.kind : `timed-${index}-${target}`,
            label: timedLabel(each),
            value,
            type,
            inactive: disruption(creature, { type, value }),
          })),
  );
  if (!creature.activeEffects) return timed;
  return [
    ...timed,
    ...bonusesTo(creature, ...targets.flatMap((target) => bonusKeysFor(target, facts))),
  ];
}

/** What items and timed effects together come to for one number. */
export function allOn(
  creature: Creature,
  basis: Basis,
  target: EffectTarget,
  occasion?: Occasion,
): Sum {
  return sum([...effectsOn(basis, [target], occasion), ...timedOn(creature, [target], occasion)]);
}
