import { bonusesTo } from "../../../core/bonuses.ts";
import { ofKind } from "../../../core/effects.ts";
import type { Modifier, Sum } from "../../../core/modifiers.ts";
import { bonusKeysFor } from "../bonuses.ts";
import type { Creature } from "../creature.ts";
import type { EffectTarget } from "../effects.ts";
import { sum } from "../modifiers.ts";
import { type TimedEffect, timedLabel } from "../timed.ts";
import type { Basis } from "./basis.ts";
import { applies, disruption, effectsOn, type Occasion } from "./effects.ts";
import type { Sources } from "./sources.ts";

/** The modifiers of timed effects and Active Effects. They come on top of a total that was typed in by hand. */
export function timedOn(
  creature: Creature,
  sources: Pick<Sources, "situation">,
  targets: readonly EffectTarget[],
  occasion?: Occasion,
): Modifier[] {
  const timed = creature.timed.flatMap((each, index) =>
    each.other && each.other !== occasion?.other
      ? []
      : ofKind(each.effects, "modifier")
          .filter(
            ({ target, when }) => targets.includes(target) && applies(when, sources, occasion),
          )
          .map(({ target, value, type }) => ({
            id: termId(each) ?? `timed-${index}-${target}`,
            label: timedLabel(each),
            value,
            type,
            inactive: disruption(creature, { type, value }),
          })),
  );
  if (!creature.activeEffects) return timed;
  return [
    ...timed,
    ...bonusesTo(
      creature,
      ...targets.flatMap((target) => bonusKeysFor(target, occasion?.facts ?? [])),
    ),
  ];
}

/** An option goes by its choice. Lightsaber Defense is lost with the Dexterity bonus, and known there by this id. */
function termId({ kind, detail }: TimedEffect): string | undefined {
  if (kind === "option") return detail;
  return kind === "lightsaberDefense" ? kind : undefined;
}

/** What items and timed effects together come to for one number. */
export function allOn(
  creature: Creature,
  basis: Basis,
  target: EffectTarget,
  occasion?: Occasion,
): Sum {
  return sum([
    ...effectsOn(basis, [target], occasion),
    ...timedOn(creature, basis, [target], occasion),
  ]);
}
