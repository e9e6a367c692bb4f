import * as v from "valibot";
import { refSchema } from "../../core/intent.ts";
import { type Line, note, type Tone } from "../../core/lines.ts";
import type { Patch } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { changeConditions, give, lift } from "../condition-changes.ts";
import type { ConditionRule } from "../conditions.ts";
import type { Creature } from "../creature.ts";
import { inHand } from "../derive/attacks.ts";
import { has, held, type Held, heldBy } from "../held.ts";
import { hasProperty } from "../items.ts";
import { defineStep, FIFTH_STEPS } from "../step-table.ts";
import type { Fifth, FifthActor, FifthOutcome } from "../types.ts";
import { about, addLine, conditionName } from "../words.ts";
import { checkCasters, endSustained } from "./concentration.ts";
import { refit } from "./points.ts";

/** Changes someone's state, and then sees to whatever follows from that. */
export function settle(
  { ref: actor, stats }: FifthActor,
  system: Partial<Creature>,
): { patch: Patch<Fifth>; next: Step[] } {
  return {
    patch: { actor, system },
    next: [aftermath({ actor, had: stats.rules.map(({ id }) => id) })],
  };
}

/** A condition from the same cause replaces the old one, or adds to its levels. */
FIFTH_STEPS.implement(
  changeConditions,
  ({ actor, add, lift: unwanted, quiet }, world): FifthOutcome => {
    if (!world.has(actor)) return {};
    const actorState = world.actor(actor);
    const { system } = actorState;
    const ruleOf = ({ id }: Held): ConditionRule => world.settings.edition.conditions[id] ?? {};

    const ended = system.conditions.filter((each) =>
      unwanted.some(({ id, other }) => id === each.id && (other ?? each.other) === each.other),
    );
    const isImmune = ({ id }: Held): boolean =>
      system.conditionImmunities.includes(id) ||
      actorState.stats.rules.some(({ rule }) => rule.wards?.includes(id));
    // Its caster's concentration may have broken while a save was awaited.
    const lapsed = ({ sustainedBy }: Held): boolean =>
      sustainedBy !== "" &&
      !(world.has(sustainedBy) && has(world.actor(sustainedBy), "concentrating"));
    const added = system.dead ? [] : add.filter((each) => !isImmune(each) && !lapsed(each));
    if (ended.length + add.length === 0) return {};

    const since = world.encounter?.round ?? 0;
    let conditions = system.conditions.filter((each) => !ended.includes(each));
    for (const each of added) {
      const old = conditions.find(({ id, other }) => id === each.id && other === each.other);
      const { levels } = ruleOf(each);
      const level = levels ? Math.min(levels, each.level + (old?.level ?? 0)) : each.level;
      conditions = [...conditions.filter((kept) => kept !== old), { ...each, level, since }];
    }

    const tell = (key: string, list: Held[], tone: Tone): Line[] =>
      list
        .filter((each) => !ruleOf(each).mark)
        .map(({ id }) => note(about(actorState, key, { condition: conditionName(id) }), tone));
    const broken = ended.find(({ id }) => id === "concentrating");
    const partners = (list: Held[]): (Held & { partner: string })[] =>
      list.flatMap((each) => {
        const { partner } = ruleOf(each);
        return partner && world.has(each.other) ? { ...each, partner } : [];
      });
    const isPaired = ({ other, partner }: Held & { partner: string }): boolean =>
      heldBy(world.actor(other), partner).some((each) => each.other === actor);

    const settled = settle(actorState, { conditions });
    return {
      lines: [
        ...tell("immune", add.filter(isImmune), "plain"),
        ...tell(
          "loses",
          ended.filter(({ id }) => !conditions.some((kept) => kept.id === id)),
          "plain",
        ),
        ...tell(
          "gains",
          added.filter(
            (each) => ruleOf(each).levels || !system.conditions.some(({ id }) => id === each.id),
          ),
          "warning",
        ),
        ...(broken?.name && !quiet
          ? [note(about(actorState, "powerEnds", { power: broken.name }), "warning")]
          : []),
      ],
      patch: settled.patch,
      next: [
        ...partners(ended)
          .filter(isPaired)
          .map(({ other, partner }) => lift(other, partner, actor)),
        ...partners(added)
          .filter((each) => !isPaired(each))
          .map(({ partner, ...each }) =>
            give(each.other, { ...each, id: partner, other: actor, save: "" }),
          ),
        ...(broken ? endSustained(actor, world) : []),
        ...checkCasters(ended),
        ...settled.next,
      ],
    };
  },
);

/** What follows from the conditions that someone has now and did not have before. */
export const aftermath = defineStep(
  "aftermath",
  { actor: refSchema, had: v.array(v.string()) },
  ({ actor, had }, world): FifthOutcome => {
    const actorState = world.actor(actor);
    const { system, stats } = actorState;
    const gained = stats.rules
      .filter(({ id, rule }) => rule.levels || !had.includes(id))
      .map(({ id }) => id);
    const next = has(actorState, "incapacitated")
      ? stats.rules.filter(({ rule }) => rule.needsWits).map(({ id }) => lift(actor, id))
      : [];
    if (system.dead) next.push(...checkCasters(system.conditions));
    if (gained.includes("unconscious") && !system.dead) {
      const dropped = inHand(actorState).filter(({ weapon }) => !hasProperty(weapon, "natural"));
      next.push(
        give(actor, held("prone")),
        ...dropped.map(({ weapon }) => refit(actor, weapon.id, { equipped: false })),
      );
      if (dropped.length > 0) next.push(addLine(actorState, "dropsAll"));
    }
    next.push(
      ...gained.flatMap((condition) =>
        world.settings.edition.react({ kind: "gained", condition }, actorState, world),
      ),
    );
    const overfull = system.hp.value > stats.maximumHp;
    return {
      next,
      ...(overfull && {
        patch: { actor, system: { hp: { ...system.hp, value: stats.maximumHp } } },
      }),
    };
  },
);
