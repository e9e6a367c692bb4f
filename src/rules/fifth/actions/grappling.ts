import { ActionForm, labelled } from "../../core/action-form.ts";
import { options } from "../../core/schema.ts";
import type { Step } from "../../core/steps.ts";
import { give, lift } from "../condition-changes.ts";
import { has, held, heldBy } from "../held.ts";
import { targetViolations } from "../prepare-attack.ts";
import type { Attempt } from "../steps/parts.ts";
import { pushAway } from "../steps/space.ts";
import { afterAttacking } from "../steps/strike.ts";
import { contest, testOf } from "../steps/tests.ts";
import { FEET_PER_SQUARE } from "../terms.ts";
import type { FifthAction, FifthActor } from "../types.ts";
import {
  type ActionContext,
  defineAction,
  DIFFICULTIES,
  lacking,
  readCheck,
  tooFar,
} from "./define.ts";

/** Athletics or Acrobatics: the better of the two, unless the user says otherwise. */
export function pickAgility(
  form: ActionForm,
  { stats: { skills } }: FifthActor,
  id = "skill",
): string {
  const better =
    (skills.acrobatics?.total ?? 0) > (skills.athletics?.total ?? 0) ? "acrobatics" : "athletics";
  return form.pick(id, labelled(options("FIFTH.Skill", ["athletics", "acrobatics"])), better);
}

function wrestling(
  icon: string,
  onWin: (context: ActionContext, target: FifthActor) => Step[],
): FifthAction {
  return defineAction({ icon, cost: "action", targeted: true }, (context) => {
    const { actor, target, intent, world, form } = context;
    const { cost, violations } = world.settings.edition.contest;
    if (!target) return { ...lacking("target"), costs: [cost] };
    const resistance: Attempt = {
      kind: "check",
      actor: target.ref,
      name: pickAgility(form, target, "resistsWith"),
    };
    const attempt = readCheck(context, "athletics", target.ref);
    return {
      costs: [cost],
      violations: [
        ...tooFar(context, target, actor.system.reach),
        ...targetViolations(actor, target, world),
        ...violations(actor, target, intent.action === "grapple", world),
      ],
      steps: [
        contest({ attempt, resistance, onWin: onWin(context, target) }),
        ...afterAttacking(actor, null, world),
      ],
    };
  });
}

export const grapple = wrestling("fa-people-pulling", ({ actor }, { ref }) => [
  give(ref, held("grappled", { other: actor.ref, ends: "encounter" })),
]);
export const shove = wrestling("fa-hand", ({ actor }, { ref }) => [
  pushAway(ref, actor.space, FEET_PER_SQUARE),
]);
export const trip = wrestling("fa-person-falling-burst", (_, { ref }) => [
  give(ref, held("prone")),
]);

/** Against the grappler's Athletics or, if it is a trap or a power that holds, against its DC. */
export const escape = defineAction({ icon: "fa-link-slash", cost: "action" }, (context) => {
  const { actor, world, form } = context;
  const [hold] = heldBy(actor, "grappled");
  if (!hold) return lacking("grappled");
  const agility = pickAgility(form, actor);
  const freed = [lift(actor.ref, "grappled", hold.other)];
  const contested = hold.difficulty === 0 && world.has(hold.other);
  const difficulty = contested
    ? null
    : form.number("difficulty", hold.difficulty || 10, DIFFICULTIES);
  const attempt = readCheck(context, agility);
  const resistance: Attempt = { kind: "check", actor: hold.other, name: "athletics" };
  return {
    steps: [
      contested
        ? contest({ attempt, resistance, onWin: freed })
        : testOf(attempt, difficulty, { onSuccess: freed }),
    ],
  };
});

export const letGo = defineAction({ icon: "fa-hands", cost: "free" }, ({ actor }) =>
  has(actor, "grappling") ? { steps: [lift(actor.ref, "grappling")] } : lacking("grappling"),
);
