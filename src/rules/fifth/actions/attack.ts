import { note } from "../../core/lines.ts";
import type { ActionButton } from "../../core/ruleset.ts";
import { text, type Text } from "../../core/text.ts";
import { attacksLeft } from "../budget.ts";
import { isAttack } from "../casting.ts";
import { type Attack, busyHands, inHand, UNARMED, usualAttack } from "../derive/attacks.ts";
import { hasProperty } from "../items.ts";
import type { AttackRequest } from "../steps/parts.ts";
import { refit } from "../steps/points.ts";
import { aimStrike, attackRequest, attackRoll, readArms } from "../steps/strike.ts";
import type { Cost } from "../terms.ts";
import type { FifthActor } from "../types.ts";
import { addLine, addLines, branchOut, formFor, violationIf } from "../words.ts";
import {
  type ActionContext,
  type ActionPlan,
  defineAction,
  lacking,
  pickWeapon,
} from "./define.ts";
import { planUse } from "./use.ts";
import { mustThrow, strikesAt, type Volley } from "./volley.ts";

/** What it takes to have the weapon ready as the attack needs it, and what stands in the way. */
export function readying(
  { actor, world }: ActionContext,
  { weapon, label, grip }: Attack,
  count: number,
): Volley & { costs: Cost[] } {
  const { equipped, twoHands, shots } = weapon.system;
  const regrips = grip.twoHands && !twoHands;
  const needsBoth = grip.twoHands || hasProperty(weapon, "twoHanded");
  const runsDry = world.settings.countAmmunition && shots.max > 0 && shots.value < count;
  return {
    costs: !equipped || regrips ? [world.settings.edition.handling] : [],
    violations: [
      ...violationIf(runsDry, "unloaded", actor, { weapon: label }),
      ...violationIf(needsBoth && busyHands(actor, weapon.id) > 0, "needsBothHands", actor, {
        weapon: label,
      }),
    ],
    steps: [
      ...(equipped ? [] : [addLine(actor, "draws", { weapon: label })]),
      ...(equipped && grip.twoHands === twoHands
        ? []
        : [refit(actor.ref, weapon.id, { equipped: true, twoHands: grip.twoHands })]),
    ],
  };
}

export function tagsOf({ weapon, grip, melee }: Attack): Text[] {
  return [
    text(grip.thrown ? "FIFTH.Choice.thrown" : `FIFTH.WeaponKind.${melee ? "melee" : "ranged"}`),
    text(grip.stun ? "FIFTH.Property.stun" : `FIFTH.DamageType.${weapon.system.damageType}`),
  ];
}

/** Attacks with one weapon, each at this cost. */
export function planWeaponAttack(
  context: ActionContext,
  id: string,
  cost: Cost,
  extra: AttackRequest["extra"] = "none",
): ActionPlan {
  const { arms, ...volley } = strikesAt(context, id, extra);
  const attack = arms.attack ?? usualAttack(context.actor, id);
  const count = Math.max(1, context.intent.targets.length);
  const ready = readying(context, attack, count);
  return {
    ...volley,
    title: attack.label,
    img: attack.weapon.img,
    tags: tagsOf(attack),
    weapon: id,
    costs: [...ready.costs, ...Array.from({ length: count }, () => cost)],
    violations: [...ready.violations, ...volley.violations],
    steps: [...ready.steps, ...volley.steps],
  };
}

export function attackOrUse(context: ActionContext): ActionPlan {
  const {
    actor,
    intent: { using },
  } = context;
  return actor.stats.uses.some(({ item }) => item.id === using)
    ? planUse(context, using)
    : planWeaponAttack(context, using, "attack");
}

export const attack = defineAction(
  { icon: "fa-hand-fist", buttons: attackButtons, cost: "attack", targeted: true },
  attackOrUse,
);

export const opportunityAttack = defineAction(
  { icon: "fa-bolt-lightning", cost: "reaction", targeted: true },
  (context) => {
    const picked = pickWeapon(
      context,
      inHand(context.actor).filter(({ melee }) => melee),
    );
    const made = planWeaponAttack(context, picked?.weapon.id ?? UNARMED, "reaction");
    return { ...made, tags: [text("FIFTH.Action.opportunityAttack"), ...(made.tags ?? [])] };
  },
);

/** What is left of the Attack action, on one card: an NPC's Multiattack, or every attack of Extra Attack. */
export const multiattack = defineAction(
  { icon: "fa-angles-right", cost: "attack", targeted: true },
  (context) => {
    const {
      actor,
      intent: { targets },
      world,
    } = context;
    if (targets.length === 0) return lacking("target");
    const repeat = (attack: Attack | undefined, length: number): Attack[] =>
      attack ? Array.from({ length }, () => attack) : [];
    const listed = actor.stats.attacks.flatMap((each) =>
      repeat(each, each.weapon.system.multiattack),
    );
    const left = attacksLeft(actor, world) || actor.stats.attackCount;
    const attacks =
      listed.length > 0 ? listed.slice(-left) : repeat(pickWeapon(context, inHand(actor)), left);

    // The targets are dealt out among the attacks, and each attack has its choices to itself.
    const made = attacks.flatMap(({ weapon, label }, index) => {
      const aim = targets[index % targets.length];
      if (!aim) return [];
      const choices = { thrown: mustThrow(actor, weapon.id, aim, world), ...aim.choices };
      const strike = attackRequest(actor.ref, weapon.id, aim.ref, {
        choices,
        targetChoices: choices,
        index,
      });
      const own = formFor(choices);
      const prepared = aimStrike(strike, readArms(strike, world, own), world);
      prepared.form.include(own);
      return { aim, label, strike, prepared };
    });
    const ready = [...new Set(attacks)].map((each) =>
      readying(context, each, attacks.filter((other) => other === each).length),
    );
    return {
      aims: made.map(({ aim }) => aim),
      captions: made.map(({ label }) => label),
      targets: made.map(({ prepared }) => prepared.form),
      weapon: attacks[0]?.weapon.id,
      costs: [...ready.flatMap(({ costs }) => costs), ...attacks.map((): Cost => "attack")],
      violations: [
        ...ready.flatMap(({ violations }) => violations),
        ...made.flatMap(({ prepared }) => prepared.violations),
      ],
      steps: [
        ...ready.flatMap(({ steps }) => steps),
        branchOut({
          branches: made.map(({ strike, label }) => ({
            about: strike.target,
            steps: [addLines({ lines: [note(label)] }), attackRoll({ strike })],
          })),
        }),
      ],
    };
  },
);

function attackButtons(actor: FifthActor): Partial<ActionButton>[] {
  return [
    ...inHand(actor).map(({ weapon, label }) => ({ using: weapon.id, label, img: weapon.img })),
    ...actor.stats.uses
      .filter(isAttack)
      .map(({ item, label }) => ({ using: item.id, label, img: item.img })),
  ];
}
