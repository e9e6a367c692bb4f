import { ActionForm } from "../../core/action-form.ts";
import { encounterOf } from "../../core/encounter.ts";
import type { Intent } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { ActionTraits } from "../../core/ruleset.ts";
import { oneOf } from "../../core/schema.ts";
import { text, UserError } from "../../core/text.ts";
import { afterEncounter } from "../../core/timed.ts";
import { type Character, isConscious, WOUNDS } from "../character.ts";
import { SWITCHES } from "../conditions.ts";
import { refreshRound } from "../steps/round.ts";
import { resist, rollForDeath } from "../steps/wounds.ts";
import type { D6, D6Action, D6Actor, D6Outcome } from "../types.ts";
import { formFor } from "./choices.ts";

function onActor(
  open: (actor: D6Actor, intent: Intent, form: ActionForm) => D6Outcome,
  traits: ActionTraits<D6> = {},
): D6Action {
  return {
    ...traits,
    plan(intent, world) {
      const form = formFor(intent.choices);
      const opening = open(world.actor(intent.actor), intent, form);
      return { title: text(`D6.Action.${intent.action}`), form, opening };
    },
  };
}

function withCondition(system: Character, id: string, active: boolean): Partial<Character> {
  const wound = WOUNDS.values.find((each) => each === id);
  if (!wound) return { [oneOf(SWITCHES, id)]: active };
  if (active === (system.wound === wound)) return {};
  // Mark defeated changes nothing else, so that taking it off leaves all as it was.
  if (wound === "dead")
    return active
      ? { wound, woundBefore: system.wound }
      : { wound: system.woundBefore, woundBefore: "healthy" };
  const after = active ? wound : "healthy";
  return {
    wound: after,
    woundBefore: "healthy",
    roundsDying: 0,
    prone: system.prone || !isConscious({ ...system, wound: after }),
  };
}

export const setCondition = onActor(({ ref, system }, { using }, form) => ({
  patch: { actor: ref, system: withCondition(system, using, form.switch("active", true)) },
}));

export const endEncounter = onActor(({ ref, system }) => ({
  patch: { actor: ref, system: { timed: afterEncounter(system.timed) } },
  next: [refreshRound({ actor: ref })],
}));

// Nothing that a character has depends on another. A declared target who is gone is passed over.
export const creatureGone = onActor(() => ({}));

export const removeEffect = onActor(({ ref, system }, { using }) => ({
  patch: {
    actor: ref,
    system: { timed: system.timed.filter((_, index) => index !== Number(using)) },
  },
}));

/** For falls, fires and whatever else the GM has rolled. */
export const takeDamage = onActor(
  ({ ref }, _, form) => {
    const damage = form.number("damage", 10, [0, 999]);
    return {
      lines: [{ ...note(text("D6.Line.damage")), total: damage }],
      next: [resist({ actor: ref, damage })],
    };
  },
  { icon: "fa-burst", asks: true },
);

/** A round passes for someone who is dying outside a fight. */
export const deathRoll = onActor(
  ({ ref, name, system }) => {
    if (system.wound !== "mortallyWounded") throw new UserError("D6.Problem.notDying", { name });
    return { next: [rollForDeath({ actor: ref })] };
  },
  {
    icon: "fa-heart-pulse",
    shown: ({ ref, system }, { encounter }) =>
      system.wound === "mortallyWounded" && !encounterOf(encounter, ref),
  },
);
