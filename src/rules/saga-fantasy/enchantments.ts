import { encounterOf } from "../core/encounter.ts";
import type { Ref } from "../core/intent.ts";
import type { Step } from "../core/steps.ts";
import { forRounds } from "../saga/combat/durations.ts";
import { timed, type TimedEffect, untilNextTurn } from "../saga/model/timed.ts";
import type { Spell } from "./items.ts";
import { mark, type Mark, marking } from "./marks.ts";
import { tell } from "./steps/report.ts";
import type { FantasyActor, FantasyWorld } from "./types.ts";

/** What a spell leaves on its target for a while. */
export function lastingEffects(
  { name, system: spell }: Spell,
  caster: FantasyActor,
  world: FantasyWorld,
): TimedEffect[] {
  const encounter = encounterOf(world.encounter, caster.ref);
  const lasts: Partial<TimedEffect> =
    spell.rounds === 0
      ? untilNextTurn(caster.ref)
      : encounter
        ? forRounds(spell.rounds, encounter)
        : // With no fight, its rounds are counted from the start of the next one.
          { ends: "count", round: spell.rounds, count: 0 };
  const timing = { source: caster.name, ...lasts };
  const { effects, resizes, resizingStacks } = spell;
  return [
    ...(effects.length > 0 ? [timed("custom", { name, effects, ...timing })] : []),
    ...(resizes === "none" ? [] : [mark(resizingStacks ? `${resizes}Further` : resizes, timing)]),
  ];
}

export function enchant(
  spell: Spell,
  caster: FantasyActor,
  target: Ref,
  world: FantasyWorld,
): Step[] {
  const effects = lastingEffects(spell, caster, world);
  if (effects.length === 0) return [];
  // A change of size takes the place of an earlier one, unless it says that it stacks.
  const { resizes, resizingStacks } = spell.system;
  const replaced: Mark[] = resizes === "none" || resizingStacks ? [] : ["enlarged", "shrunk"];
  return [
    marking(target, effects, ...replaced),
    tell("enchanted", { name: world.actor(target).name, spell: spell.name }),
  ];
}
