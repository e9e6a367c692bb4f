import { clamp } from "es-toolkit";
import { parseFormula } from "../../core/dice.ts";
import { labelled } from "../../core/panel.ts";
import { LARGEST_NUMBER, oneOf } from "../../core/schema.ts";
import { company } from "../../core/sides.ts";
import type { Step } from "../../core/steps.ts";
import { Problem, text, verbatim } from "../../core/text.ts";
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
import type { FifthAction, FifthFighter, FifthOutcome } from "../types.ts";
import { conditionName, panelFor, say } from "../words.ts";
import { deed, DIFFICULTIES, type Doing } from "./deed.ts";

/** An edit on a sheet or a token, which the rules see through so that the state stays whole. */
function byHand(edit: (doing: Doing) => FifthOutcome): FifthAction {
  return {
    plan(intent, world) {
      const panel = panelFor(intent.choices);
      const opening = edit({
        actor: world.fighter(intent.actor),
        target: null,
        intent,
        world,
        panel,
      });
      return { title: text("BB.SetByHand"), panel, opening };
    },
  };
}

function setHp(actor: FifthFighter, wanted: number): FifthOutcome {
  const { hero, name, system, stats } = actor;
  const value = clamp(wanted, 0, stats.maximumHp);
  if (system.dead && value > 0) throw new Problem("FIFTH.Problem.dead", { name });
  const dies = value === 0 && !isDown(system) && !hero && !system.notable;
  return dies ? die(actor) : settle(actor, revived(system, value));
}

export const changePool = byHand(({ actor, intent, panel }) => {
  const by = panel.number("by", 0, [-LARGEST_NUMBER, LARGEST_NUMBER]);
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

export const setCondition = byHand(({ actor, intent: { using }, world, panel }) => {
  const { ref, system } = actor;
  const active = panel.switch("active", true);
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

export const setDeathSaves = byHand(({ actor, panel }) => {
  const { ref, system } = actor;
  if (!isDying(actor)) throw new Problem("FIFTH.Objection.notDying", { name: actor.name });
  const successes = panel.number("successes", system.deathSaves.successes, [0, 3]);
  const failures = panel.number("failures", system.deathSaves.failures, [0, 3]);
  const next: Step[] =
    failures === 3 ? [kill({ actor: ref })] : successes === 3 ? [stabilize({ actor: ref })] : [];
  return { patch: { actor: ref, system: { deathSaves: { successes, failures } } }, next };
});

export const endEncounter = deed({ cost: "free" }, ({ actor }) => ({
  steps: [
    refreshActions({ actor: actor.ref }),
    ...liftAfterEncounter(actor),
    say(actor, "encounterEnds"),
  ],
}));

/** Ends what the actor has that depends on a creature who has been deleted. */
export const creatureGone: FifthAction = {
  reserved: "gm",
  plan({ actor, using: gone, choices }, world) {
    const { conditions } = world.fighter(actor).system;
    const next = conditions
      .filter((each) => dependsOn(gone, each, !!world.settings.edition.conditions[each.id]?.mark))
      .map(({ id, other }) => lift(actor, id, other));
    if (conditions.some(({ targets }) => targets.includes(gone)))
      next.push(checkConcentration({ actor }));
    return { title: text("BB.SetByHand"), panel: panelFor(choices), opening: { next } };
  },
};

/** A condition with all that the token's menu cannot say: its source, duration, save and damage. */
export const addCondition = deed({ cost: "free", asks: true }, ({ actor, world, panel }) => {
  const { terms, conditions } = world.settings.edition;
  const id = panel.pick(
    "condition",
    labelled(terms.conditions).filter(({ value }) => value !== "stable"),
    "poisoned",
  );
  const { levels, ongoing } = conditions[id] ?? {};
  const level = levels ? panel.number("level", 1, [1, levels]) : 1;
  const nobody = { value: "", label: text("FIFTH.None") };
  const other = panel.pick(
    "source",
    [
      nobody,
      ...company(actor, world).map(({ ref, name }) => ({ value: ref, label: verbatim(name) })),
    ],
    "",
  );
  const duration = panel.pick("duration", labelled(DURATIONS), "removed");
  const rounds = duration === "rounds" ? panel.number("rounds", 1, [1, 9999]) : 0;
  const save = panel.pick("saveToEnd", [nobody, ...labelled(ABILITIES)], "");
  const difficulty =
    (save
      ? panel.number("difficulty", 13, DIFFICULTIES)
      : panel.optionalNumber("difficulty", DIFFICULTIES)) ?? 0;
  const damage = ongoing ? panel.text("ongoing") : "";
  if (damage) parseFormula(damage);
  const timing = timingOf(duration, rounds, other || actor.ref, actor.ref, world);
  return {
    title: conditionName(id),
    steps: [give(actor.ref, held(id, { ...timing, level, other, save, difficulty, damage }))],
  };
});
