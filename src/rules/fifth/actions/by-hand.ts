import { clamp } from "es-toolkit";
import { labelled } from "../../core/action-form.ts";
import { parseFormula } from "../../core/dice.ts";
import { LARGEST_NUMBER, oneOf } from "../../core/schema.ts";
import { company } from "../../core/sides.ts";
import type { Step } from "../../core/steps.ts";
import { text, UserError, verbatim } from "../../core/text.ts";
import { refreshActions } from "../budget.ts";
import { timingOf } from "../casting.ts";
import { give, lift, liftAfterEncounter } from "../condition-changes.ts";
import { isDown } from "../creature.ts";
import { dependsOn, held } from "../held.ts";
import { DURATIONS } from "../items.ts";
import { settle } from "../steps/change.ts";
import { checkConcentration } from "../steps/concentration.ts";
import { die, isDying, kill, markDead, stabilize, unmarkDead } from "../steps/death.ts";
import { revived } from "../steps/healing.ts";
import { ABILITIES, POOLS } from "../terms.ts";
import type { FifthAction, FifthActor, FifthOutcome } from "../types.ts";
import { addLine, conditionName, formFor } from "../words.ts";
import { type ActionContext, defineAction, DIFFICULTIES } from "./define.ts";

/** An edit on a sheet or a token, which the rules see through so that the state stays whole. */
function byHand(edit: (context: ActionContext) => FifthOutcome): FifthAction {
  return {
    plan(intent, world) {
      const form = formFor(intent.choices);
      const opening = edit({
        actor: world.actor(intent.actor),
        target: null,
        intent,
        world,
        form,
      });
      return { title: text("BB.SetByHand"), form, opening };
    },
  };
}

function setHp(actor: FifthActor, wanted: number): FifthOutcome {
  const { hero, name, system, stats } = actor;
  const value = clamp(wanted, 0, stats.maximumHp);
  if (system.dead && value > 0) throw new UserError("FIFTH.Problem.dead", { name });
  const dies = value === 0 && !isDown(system) && !hero && !system.notable;
  return dies ? die(actor) : settle(actor, revived(system, value));
}

export const changePool = byHand(({ actor, intent, form }) => {
  const by = form.number("by", 0, [-LARGEST_NUMBER, LARGEST_NUMBER]);
  const name = oneOf(POOLS, intent.using);
  const pool = actor.system[name];
  if (name === "hp") return setHp(actor, pool.value + by);
  return {
    patch: {
      actor: actor.ref,
      system: { [name]: { ...pool, value: clamp(pool.value + by, 0, pool.max) } },
    },
  };
});

export const setCondition = byHand(({ actor, intent: { using }, world, form }) => {
  const { ref, system } = actor;
  const active = form.switch("active", true);
  if (using === "dead") {
    if (active === system.dead) return {};
    return active ? markDead(actor) : unmarkDead(actor);
  }
  const id = oneOf(world.settings.edition.terms.conditions, using);
  if (id === "stable" && active) return { next: [stabilize({ actor: ref })] };
  return { next: [active ? give(ref, held(id)) : lift(ref, id)] };
});

/** Ends the condition or mark at this place in the list. */
export const removeEffect = byHand(({ actor, intent }) => {
  const ended = actor.system.conditions[Number(intent.using)];
  return ended ? { next: [lift(actor.ref, ended.id, ended.other)] } : {};
});

export const setDeathSaves = byHand(({ actor, form }) => {
  const { ref, system } = actor;
  if (!isDying(actor)) throw new UserError("FIFTH.Objection.notDying", { name: actor.name });
  const successes = form.number("successes", system.deathSaves.successes, [0, 3]);
  const failures = form.number("failures", system.deathSaves.failures, [0, 3]);
  const next: Step[] =
    failures === 3 ? [kill({ actor: ref })] : successes === 3 ? [stabilize({ actor: ref })] : [];
  return { patch: { actor: ref, system: { deathSaves: { successes, failures } } }, next };
});

export const endEncounter = defineAction(
  { icon: "fa-flag-checkered", cost: "free" },
  ({ actor }) => ({
    steps: [
      refreshActions({ actor: actor.ref }),
      ...liftAfterEncounter(actor),
      addLine(actor, "encounterEnds"),
    ],
  }),
);

/** Ends what the actor has that depends on a creature who has been deleted. */
export const creatureGone: FifthAction = {
  reserved: "gm",
  plan({ actor, using: gone, choices }, world) {
    const { conditions } = world.actor(actor).system;
    const next = conditions
      .filter((each) => dependsOn(gone, each, !!world.settings.edition.conditions[each.id]?.mark))
      .map(({ id, other }) => lift(actor, id, other));
    if (conditions.some(({ targets }) => targets.includes(gone)))
      next.push(checkConcentration({ actor }));
    return { title: text("BB.SetByHand"), form: formFor(choices), opening: { next } };
  },
};

/** A condition with all that the token's menu cannot say: its source, duration, save and damage. */
export const addCondition = defineAction(
  { icon: "fa-wand-magic-sparkles", cost: "free", asks: true },
  ({ actor, world, form }) => {
    const { terms, conditions } = world.settings.edition;
    const id = form.pick(
      "condition",
      labelled(terms.conditions).filter(({ value }) => value !== "stable"),
      "poisoned",
    );
    const { levels, ongoing } = conditions[id] ?? {};
    const level = levels ? form.number("level", 1, [1, levels]) : 1;
    const nobody = { value: "", label: text("FIFTH.None") };
    const other = form.pick(
      "source",
      [
        nobody,
        ...company(actor, world).map(({ ref, name }) => ({ value: ref, label: verbatim(name) })),
      ],
      "",
    );
    const duration = form.pick("duration", labelled(DURATIONS), "removed");
    const rounds = duration === "rounds" ? form.number("rounds", 1, [1, 9999]) : 0;
    const save = form.pick("saveToEnd", [nobody, ...labelled(ABILITIES)], "");
    const difficulty =
      (save
        ? form.number("difficulty", 13, DIFFICULTIES)
        : form.optionalNumber("difficulty", DIFFICULTIES)) ?? 0;
    const damage = ongoing ? form.text("ongoing") : "";
    if (damage) parseFormula(damage);
    const timing = timingOf(duration, rounds, other || actor.ref, actor.ref, world);
    return {
      title: conditionName(id),
      steps: [give(actor.ref, held(id, { ...timing, level, other, save, difficulty, damage }))],
    };
  },
);
