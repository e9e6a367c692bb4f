import { labelled, Panel } from "../../core/panel.ts";
import { options } from "../../core/schema.ts";
import type { Step } from "../../core/steps.ts";
import { give, lift } from "../condition-changes.ts";
import { has, held, heldBy } from "../held.ts";
import { targetObjections } from "../shot.ts";
import type { Attempt } from "../steps/parts.ts";
import { pushAway } from "../steps/space.ts";
import { afterAttacking } from "../steps/strike.ts";
import { contest, testOf } from "../steps/tests.ts";
import { FEET_PER_SQUARE } from "../terms.ts";
import type { FifthAction, FifthFighter } from "../types.ts";
import { deed, DIFFICULTIES, type Doing, lacking, readCheck, tooFar } from "./deed.ts";

/** Athletics or Acrobatics: the better of the two, unless the user says otherwise. */
export function pickAgility(
  panel: Panel,
  { stats: { skills } }: FifthFighter,
  id = "skill",
): string {
  const better =
    (skills.acrobatics?.total ?? 0) > (skills.athletics?.total ?? 0) ? "acrobatics" : "athletics";
  return panel.pick(id, labelled(options("FIFTH.Skill", ["athletics", "acrobatics"])), better);
}

function wrestling(onWin: (doing: Doing, target: FifthFighter) => Step[]): FifthAction {
  return deed({ cost: "action", targeted: true }, (doing) => {
    const { actor, target, intent, world, panel } = doing;
    const { cost, objections } = world.settings.edition.contest;
    if (!target) return { ...lacking("target"), costs: [cost] };
    const resistance: Attempt = {
      kind: "check",
      actor: target.ref,
      name: pickAgility(panel, target, "resistsWith"),
    };
    const attempt = readCheck(doing, "athletics", target.ref);
    return {
      costs: [cost],
      objections: [
        ...tooFar(doing, target, actor.system.reach),
        ...targetObjections(actor, target, world),
        ...objections(actor, target, intent.action === "grapple", world),
      ],
      steps: [
        contest({ attempt, resistance, onWin: onWin(doing, target) }),
        ...afterAttacking(actor, null, world),
      ],
    };
  });
}

export const grapple = wrestling(({ actor }, { ref }) => [
  give(ref, held("grappled", { other: actor.ref, ends: "encounter" })),
]);
export const shove = wrestling(({ actor }, { ref }) => [
  pushAway(ref, actor.space, FEET_PER_SQUARE),
]);
export const trip = wrestling((_, { ref }) => [give(ref, held("prone"))]);

/** Against the grappler's Athletics or, if it is a trap or a power that holds, against its DC. */
export const escape = deed({ cost: "action" }, (doing) => {
  const { actor, world, panel } = doing;
  const [hold] = heldBy(actor, "grappled");
  if (!hold) return lacking("grappled");
  const agility = pickAgility(panel, actor);
  const freed = [lift(actor.ref, "grappled", hold.other)];
  const contested = hold.difficulty === 0 && world.has(hold.other);
  const difficulty = contested
    ? null
    : panel.number("difficulty", hold.difficulty || 10, DIFFICULTIES);
  const attempt = readCheck(doing, agility);
  const resistance: Attempt = { kind: "check", actor: hold.other, name: "athletics" };
  return {
    steps: [
      contested
        ? contest({ attempt, resistance, onWin: freed })
        : testOf(attempt, difficulty, { onSuccess: freed }),
    ],
  };
});

export const letGo = deed({ cost: "free" }, ({ actor }) =>
  has(actor, "grappling") ? { steps: [lift(actor.ref, "grappling")] } : lacking("grappling"),
);
