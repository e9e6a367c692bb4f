import { clockFor } from "../../core/clock.ts";
import type { Rolling } from "../../core/dice.ts";
import { writeCode } from "../../core/die-codes.ts";
import type { Offer } from "../../core/ruleset.ts";
import { text, type Text } from "../../core/text.ts";
import { canAct } from "../character.ts";
import { derive, findPool, type Pool } from "../derive.ts";
import type { Weapon } from "../items.ts";
import { rollCode } from "../rolls.ts";
import type { D6Fighter, D6Outcome, D6World } from "../types.ts";
import type { Reaction, Step, StepOf } from "./step.ts";

/** Bare hands turn aside only bare hands. */
export function canParry({ stats }: D6Fighter, weapon: Weapon): boolean {
  return stats.armed || weapon.skill === "brawling";
}

/** One question for each player, however many of their characters are under however many attacks. */
export function offerReactions({ reactions }: StepOf<"offerReactions">, world: D6World): D6Outcome {
  const byPlayer = new Map<string, Reaction[]>();
  for (const reaction of reactions) {
    const { system, player = "" } = world.fighter(reaction.actor);
    const theirs = byPlayer.get(player) ?? [];
    const known = theirs.some(
      ({ actor, kind }) => actor === reaction.actor && kind === reaction.kind,
    );
    if (known || !canAct(system) || system[reaction.kind] !== null) continue;
    byPlayer.set(player, [...theirs, reaction]);
  }
  const [first, ...others] = [...byPlayer.values()];
  if (others.length === 0) return { offer: first && offerOf(first, world) };
  return {
    branches: [...byPlayer.values()].map((theirs) => ({
      about: null,
      steps: [{ type: "offerReactions", reactions: theirs }],
    })),
  };
}

function offerOf(reactions: Reaction[], world: D6World): Offer<Step> {
  const defenders = [...new Set(reactions.map(({ actor }) => actor))].map((ref) =>
    world.fighter(ref),
  );
  const alone = defenders.length === 1;
  const option = (id: string, label: Text, taken: Reaction[]): Offer<Step>["options"][number] => ({
    id,
    label,
    steps: [{ type: "reactions", reactions: taken }],
  });
  const singly = reactions.map((reaction) => {
    const defender = world.fighter(reaction.actor);
    const { label, sum } = reactionPool(defender, reaction.kind);
    const args = { name: defender.name, skill: label, code: writeCode(sum.total) };
    return alone
      ? option(reaction.kind, text("D6.Offer.react", args), [reaction])
      : option(`${reaction.kind} ${reaction.actor}`, text("D6.Offer.only", args), [reaction]);
  });
  const all = option("all", text(alone ? "D6.Offer.both" : "D6.Offer.all"), reactions);
  const seen = defenders.filter(({ hidden }) => !hidden).map(({ name }) => name);
  return {
    kind: "reaction",
    to: defenders[0]?.ref ?? "",
    prompt: text(seen.length > 0 ? "D6.Offer.prompt" : "D6.Offer.name", { names: seen.join(", ") }),
    options: [
      ...(reactions.length > 1 ? [all] : []),
      ...singly,
      { id: "decline", label: text("D6.Offer.decline"), steps: [] },
    ],
  };
}

export function takeReactions({ reactions }: StepOf<"reactions">): D6Outcome {
  return {
    branches: reactions.map((reaction) => ({
      about: reaction.actor,
      steps: [{ type: "react", ...reaction }],
    })),
  };
}

export function* react({ actor, kind }: StepOf<"react">, world: D6World): Rolling<D6Outcome> {
  const defender = world.fighter(actor);
  const { label, sum } = reactionPool(defender, kind);
  const roll = yield* rollCode(kind, actor, label, sum, world);
  // Outside a fight there is no round for reactions to add up in.
  const reactions = defender.system.reactions + (clockFor(world.clock, actor) ? 1 : 0);
  const system = { reactions, [kind]: roll.total };
  return { lines: [roll], patch: { actor, system } };
}

/** What the next reaction would roll, being one more skill use. */
export function reactionPool(
  { system, items }: Pick<D6Fighter, "system" | "items">,
  kind: Reaction["kind"],
): Pool {
  const stats = derive({ ...system, reactions: system.reactions + 1 }, items);
  const parry = stats.armed ? "meleeParry" : "brawlingParry";
  return findPool(stats, kind === "dodge" ? "dodge" : parry);
}
