import * as v from "valibot";
import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { text, type Text } from "../../core/text.ts";
import type { Character } from "../character.ts";
import type { Declaration } from "../declaration.ts";
import { targetsOf } from "../describe.ts";
import { givenDifficulty, NEAR, succeeds } from "../difficulty.ts";
import { medpacOf } from "../items.ts";
import { metresBetween } from "../map/metres.ts";
import { defineStep } from "../step-table.ts";
import type { D6Actor, D6Outcome, D6World } from "../types.ts";
import { judge, lost, type RolledDeclaration } from "./verdicts.ts";

/** For each state that a medpac treats: how hard that is, and the wound level that it leaves. */
const TREATMENTS = {
  stunned: { difficulty: 5, leaves: "healthy" },
  wounded: { difficulty: 10, leaves: "healthy" },
  incapacitated: { difficulty: 15, leaves: "wounded" },
  mortallyWounded: { difficulty: 20, leaves: "incapacitated" },
} as const;

function ailmentOf({ wound, stunned }: Character): keyof typeof TREATMENTS | null {
  if (wound === "healthy") return stunned ? "stunned" : null;
  return wound === "dead" ? null : wound;
}

/** Why a medpac cannot be used just now. */
export function barToTreating(medic: D6Actor, deed: Declaration, world: D6World): Text | null {
  const [patient = medic] = targetsOf(deed, world);
  const metres = deed.metres ?? metresBetween(medic, patient, world) ?? 0;
  if (!medpacOf(medic.items)) return text("D6.Objection.noMedpac", { name: medic.name });
  if (!ailmentOf(patient.system))
    return text("D6.Objection.nothingToTreat", { name: patient.name });
  return metres > NEAR ? text("D6.Objection.outOfReach", { metres, most: NEAR }) : null;
}

/** The medpac is used up, whether or not it works. */
export function treat({ actor, deed, roll, world }: RolledDeclaration): D6Outcome {
  const [patient = actor] = targetsOf(deed, world);
  const [medpac, ailment] = [medpacOf(actor.items), ailmentOf(patient.system)];
  const bar = barToTreating(actor, deed, world);
  if (bar || !medpac || !ailment) return lost(bar ?? text("D6.Line.meansGone"));
  const usual = {
    id: "base",
    label: text(`D6.Condition.${ailment}`),
    value: TREATMENTS[ailment].difficulty,
  };
  const difficulty = deed.difficulty === null ? usual : givenDifficulty(deed.difficulty);
  return {
    ...judge(roll, difficulty),
    patch: {
      actor: actor.ref,
      items: [{ id: medpac.id, system: { quantity: medpac.system.quantity - 1 } }],
    },
    next: succeeds(roll, difficulty.value) ? [heal({ actor: patient.ref })] : [],
  };
}

export const heal = defineStep("heal", { actor: refSchema }, ({ actor }, world): D6Outcome => {
  const { name, system } = world.actor(actor);
  const ailment = ailmentOf(system);
  if (!ailment) return {};
  const wound = TREATMENTS[ailment].leaves;
  const stunned = system.stunned && ailment !== "stunned";
  return {
    lines: [
      note(text("D6.Line.healed", { name, wound: text(`D6.Condition.${wound}`) }), "success"),
    ],
    patch: { actor, system: { wound, stunned, roundsDying: 0 } },
  };
});

/** There are no hit points to give back, so an amount of healing counts as a medpac's roll. */
export const mend = defineStep(
  "mend",
  { actor: refSchema, total: v.number() },
  ({ actor, total }, world): D6Outcome => {
    const { name, system } = world.actor(actor);
    const ailment = ailmentOf(system);
    if (!ailment) return { lines: [note(text("D6.Objection.nothingToTreat", { name }))] };
    const { difficulty } = TREATMENTS[ailment];
    if (total >= difficulty) return { next: [heal({ actor })] };
    return { lines: [note(text("D6.Line.tooLittleHealing", { name, difficulty }))] };
  },
);
