import { ActionForm } from "../../core/action-form.ts";
import { parseFormula, roll, type Rolling } from "../../core/dice.ts";
import { choicesSchema, refSchema } from "../../core/intent.ts";
import { type CardButton, note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { lift } from "../condition-changes.ts";
import { type Creature, isDown } from "../creature.ts";
import { type Reading, readTest, rollTest } from "../d20.ts";
import { has, held } from "../held.ts";
import { defineStep } from "../step-table.ts";
import type { FifthActor, FifthOutcome, FifthWorld } from "../types.ts";
import { about, formFor, modifier, sum } from "../words.ts";
import { settle } from "./change.ts";
import { checkCasters } from "./concentration.ts";
import { heal, NO_DEATH_SAVES, withoutStable } from "./healing.ts";
import type { IncomingDamage } from "./parts.ts";
import { FAILURE, SUCCESS } from "./tests.ts";

const SAVES_NEEDED = 3;
const DEATH_SAVE_DC = 10;
export function isDying(actor: FifthActor): boolean {
  return isDown(actor.system) && !actor.system.dead && !has(actor, "stable");
}

interface Fall extends Pick<FifthOutcome, "lines" | "buttons" | "next"> {
  system: Partial<Creature>;
}

/** What comes of damage that leaves someone at 0 hit points. */
export function goDown(
  victim: FifthActor,
  damage: number,
  blow: IncomingDamage,
  world: FifthWorld,
): Fall {
  const { ref, hero, system, stats } = victim;
  const { merciful, by } = blow;
  const dropped = !isDown(system);
  if (dropped && merciful?.chosen) {
    return {
      system: {},
      lines: [note(about(victim, "knockedOut"), "harm")],
      next: [stabilize({ actor: ref })],
    };
  }
  const buttons: CardButton[] =
    dropped && merciful && merciful.index !== null
      ? [
          {
            kind: "amend",
            label: text("FIFTH.Button.knockOut"),
            choices: { knockOut: true },
            target: merciful.index,
            by,
          },
        ]
      : [];
  const killed = (why: string): Fall => ({
    system: { dead: true, conditions: withoutStable(system) },
    lines: [note(about(victim, why), "harm")],
    buttons,
  });

  if (!hero && !system.notable) return killed("dies");
  if (world.settings.edition.massiveDamage && damage - system.hp.value >= stats.maximumHp)
    return killed("diesOutright");
  if (dropped) return { system: {}, lines: [note(about(victim, "falls"), "harm")], buttons };
  return failing(victim, blow.critical ? 2 : 1);
}

function failing(victim: FifthActor, count: number): Fall {
  const { system } = victim;
  const failures = Math.min(SAVES_NEEDED, system.deathSaves.failures + count);
  const [deathSaves, dead] = [{ ...system.deathSaves, failures }, failures === SAVES_NEEDED];
  return {
    system: { deathSaves, dead, conditions: withoutStable(system) },
    lines: [note(about(victim, dead ? "dies" : "deathSaves", deathSaves), "harm")],
  };
}

export function readDeathSave(form: ActionForm, roller: FifthActor, world: FifthWorld): Reading {
  return readTest(
    form,
    { kind: "save", roller, world, ability: null },
    sum([modifier("bonus", roller.system.bonuses.saves)]),
  );
}

export const deathSave = defineStep(
  "deathSave",
  { actor: refSchema, choices: choicesSchema },
  function* ({ actor, choices }, world): Rolling<FifthOutcome> {
    const dying = world.actor(actor);
    if (!isDying(dying)) return { lines: [note(about(dying, "notDying"))] };
    const { face, total, lines } = yield* rollTest(
      "deathSave",
      text("FIFTH.Action.deathSave"),
      readDeathSave(formFor(choices), dying, world),
    );
    const natural = world.settings.edition.dramaticDeathSaves ? face : null;
    if (natural === 20)
      return { lines, verdict: SUCCESS, next: [heal({ actor, amount: 1, source: "rally" })] };
    if (natural === 1 || total < DEATH_SAVE_DC) {
      const failed = failing(dying, natural === 1 ? 2 : 1);
      return {
        ...settle(dying, failed.system),
        verdict: FAILURE,
        lines: [...lines, ...(failed.lines ?? [])],
      };
    }
    const deathSaves = {
      ...dying.system.deathSaves,
      successes: dying.system.deathSaves.successes + 1,
    };
    if (deathSaves.successes >= SAVES_NEEDED)
      return { lines, verdict: SUCCESS, next: [stabilize({ actor })] };
    return {
      lines: [...lines, note(about(dying, "deathSaves", deathSaves))],
      verdict: SUCCESS,
      patch: { actor, system: { deathSaves } },
    };
  },
  { isEffect: true },
);

/** The mark counts the hours until a hit point comes back, or is 0 if none does. */
export const stabilize = defineStep(
  "stabilize",
  { actor: refSchema },
  function* ({ actor }, world): Rolling<FifthOutcome> {
    const patient = world.actor(actor);
    if (!isDying(patient)) return { lines: [note(about(patient, "notDying"))] };
    const { total: hours } = yield* roll(
      "hours",
      actor,
      parseFormula(world.settings.edition.hoursToRecover || "0"),
    );
    const conditions = [...patient.system.conditions, held("stable", { level: hours })];
    return {
      lines: [note(about(patient, hours > 0 ? "stableFor" : "stable", { hours }), "success")],
      patch: { actor, system: { deathSaves: NO_DEATH_SAVES, conditions } },
    };
  },
  { isEffect: true },
);

export function die(victim: FifthActor): FifthOutcome {
  const { system } = victim;
  return {
    ...settle(victim, {
      dead: true,
      hp: { ...system.hp, value: 0 },
      conditions: withoutStable(system),
    }),
    lines: [note(about(victim, "dies"), "harm")],
  };
}

/** Mark defeated takes nothing from its bearer but the hold that it has on others. */
export function markDead(actorState: FifthActor): FifthOutcome {
  const { ref: actor, system, stats } = actorState;
  const holds = stats.rules.filter(
    ({ id, rule }) => rule.needsWits && (rule.partner ?? id === "concentrating"),
  );
  return {
    lines: [note(about(actorState, "dies"), "harm")],
    patch: { actor, system: { dead: true, markedDead: true } },
    next: [
      ...holds.map(({ id }) => lift(actor, id)),
      ...checkCasters(system.conditions),
      // A mount falls from under its rider.
      ...(has(actorState, "ridden") ? settle(actorState, {}).next : []),
    ],
  };
}

/** Someone who was really killed is revived: alive and stable, but still at 0 hit points. */
export function unmarkDead({ ref: actor, system }: FifthActor): FifthOutcome {
  if (system.markedDead) return { patch: { actor, system: { dead: false, markedDead: false } } };
  return {
    patch: { actor, system: { dead: false, deathSaves: NO_DEATH_SAVES } },
    next: [stabilize({ actor })],
  };
}

export const kill = defineStep("die", { actor: refSchema }, ({ actor }, world): FifthOutcome =>
  die(world.actor(actor)),
);
