import { rollD20, type Rolling } from "../../../core/dice.ts";
import { type Line, note, rollLine } from "../../../core/lines.ts";
import type { Sum } from "../../../core/modifiers.ts";
import { futile } from "../../../core/plans.ts";
import type { Step } from "../../../core/steps.ts";
import { text, type Text } from "../../../core/text.ts";
import { againstLine } from "../../combat/against.ts";
import { attackRequest } from "../../combat/attack/prepare.ts";
import { purposeDefense } from "../../combat/attack/purposes.ts";
import { resolveHit } from "../../combat/attack/resolve-hit.ts";
import { applyDamage } from "../../combat/damage/apply.ts";
import { harmItem } from "../../combat/damage/objects.ts";
import { VERDICTS } from "../../combat/verdicts.ts";
import { violation, violationIf } from "../../combat/violations.ts";
import { inHand } from "../../combat/weapons.ts";
import { type Attack, isBodily } from "../../model/derive/attacks.ts";
import { UNARMED } from "../../model/derive/unarmed.ts";
import { formFor, modifier, sum } from "../../model/modifiers.ts";
import { SIZE_TRAITS, sizesAbove } from "../../model/sizes.ts";
import type { SagaActor } from "../../model/types.ts";
import { faceUp, type Facing, usualDefense } from "../aim.ts";
import { definePowerHandler } from "../handler.ts";
import {
  incomingDamageOf,
  marginsOf,
  type Meeting,
  rollPowerDamage,
  sustaining,
  tell,
} from "../meeting.ts";
import { headingOf, landingBeside, push } from "../push.ts";
import { figurePaid } from "../spending.ts";

const PER_SIZE_UNDER_MEDIUM = -5;
const STABLE = 5;

function heldWeapon({ target, form }: Facing): Attack | undefined {
  const held = inHand(target).filter(({ weapon }) => !isBodily(weapon));
  const listed = held.map(({ weapon, label }) => ({ value: weapon.id, label }));
  const picked = listed[0] && form.pick("heldWeapon", listed, listed[0].value);
  return held.find(({ weapon }) => weapon.id === picked);
}

/** The same choices, read a second time without showing twice in the dialog. */
function again(facing: Facing): Facing {
  return { ...facing, form: formFor(facing.form.given) };
}

definePowerHandler("disarm", {
  missing: (facing) => (heldWeapon(again(facing)) ? undefined : text("SAGA.Missing.heldWeapon")),
  immunity: (facing) => (heldWeapon(again(facing)) ? null : text("SAGA.Missing.heldWeapon")),
  defense(facing) {
    const held = heldWeapon(facing);
    const purpose = { kind: "disarm", item: held?.weapon.id ?? "" } as const;
    return [
      ...purposeDefense(purpose, facing.target, usualDefense(facing) ?? []),
      modifier("heldInTwoHands", held?.grip.twoHands ? 5 : 0),
    ];
  },
  lands(meeting) {
    const { cast, from, target, result } = meeting;
    const held = heldWeapon(meeting);
    if (!held) return {};
    const item = held.weapon.id;
    if (cast.spent.forcePoint === "power")
      return {
        next: [
          harmItem({
            actor: target.ref,
            item,
            blow: incomingDamageOf(result, from.ref, cast.total),
          }),
        ],
      };
    const hands = inHand(from).filter(({ weapon }) => !isBodily(weapon));
    const freeHand = hands.length < 2 && !hands.some(({ weapon }) => weapon.system.twoHands);
    // It lands as any disarm does: a bare hand can take the weapon, and otherwise it falls.
    const strike = attackRequest(from.ref, freeHand ? UNARMED : "", target.ref, {
      purpose: { kind: "disarm", item },
    });
    const damage = {
      dice: [],
      terms: [],
      fixed: null,
      blow: incomingDamageOf(result, from.ref, 0),
    };
    return {
      next: [resolveHit({ hit: { strike, total: cast.total, critical: false, damage } })],
    };
  },
});

/** The target's roll against the check, and by how much the check beats it. */
function* resists(
  { target, cast }: Meeting,
  label: Text,
  bonus: Sum,
  lines: Line[],
): Rolling<number> {
  const die = yield* rollD20("resist", target.ref);
  lines.push(rollLine(target.ref, label, die, bonus));
  return cast.total - die.total - bonus.total;
}

definePowerHandler("thrust", {
  strikes: () => false,
  defense({ form, target }) {
    form.switch("stable");
    if (!target.space) form.switch("collides");
    return null;
  },
  *lands(meeting) {
    const { power, cast, from, target, result, form, world } = meeting;
    const { size } = target.system;
    const lines: Line[] = [];
    const bonus = sum([
      ...target.stats.abilityChecks.str.terms,
      modifier("baseAttack", target.stats.baseAttack.total),
      modifier(
        "size",
        SIZE_TRAITS[size].threshold +
          PER_SIZE_UNDER_MEDIUM * Math.max(0, sizesAbove("medium", size)),
      ),
      modifier("stable", form.switch("stable") ? STABLE : 0),
      modifier("forcePoint", -figurePaid(power, cast.spent)),
    ]);
    const over = yield* resists(meeting, text("SAGA.Ability.str"), bonus, lines);
    if (over <= 0) return { lines, verdict: VERDICTS.miss };

    const { steps, squares, strikes } = push(
      target,
      headingOf(from, target),
      power.system.figure + marginsOf({ power, over }),
      world,
    );
    lines.push(note(text("SAGA.Force.pushed", { name: target.name, squares })));
    const collides =
      strikes === "wall" ||
      (strikes
        ? sizesAbove(strikes.system.size, size) > 0
        : !target.space && form.switch("collides"));
    if (!collides || !result.damage) return { lines, verdict: VERDICTS.hit, next: steps };
    lines.push(note(text("SAGA.Force.collides", { name: target.name })));
    const amount = yield* rollPowerDamage(cast.actor, result.damage, lines);
    return {
      lines,
      verdict: VERDICTS.hit,
      next: [
        ...steps,
        applyDamage({ actor: target.ref, blow: incomingDamageOf(result, from.ref, amount) }),
      ],
    };
  },
});

function isWilling({ user, target, form }: Facing): boolean {
  return target.system.nature === "object" || form.switch("willing", target.side === user.side);
}

definePowerHandler("moveObject", {
  strikes: (aims) => aims.length > 1,
  defense(facing) {
    if (facing.index > 0) return usualDefense(facing, "reflex");
    if (isWilling(facing) || facing.form.switch("flying")) return null;
    return usualDefense(facing);
  },
  defenseName: ({ index }) => (index > 0 ? text("SAGA.Stat.reflex") : null),
  violations({ power, target, index, world }, [, second]) {
    if (index > 0 || !second) return [];
    const [flight, most] = [landingBeside(target, second.target, world), power.system.figure];
    const args = { other: second.target.name, most };
    return flight
      ? violationIf(flight.squares > most, "hurlTooFar", target, args)
      : futile([violation("hurlBlocked", target, args)]);
  },
  immunity({ power, target }, { tier, spent }) {
    const tooBig = sizesAbove(target.system.size, "medium") > tier + figurePaid(power, spent);
    return tooBig ? text("SAGA.Force.tooHeavy", { name: target.name }) : null;
  },
  *lands(meeting) {
    const { user, power, cast, target, result, form, world } = meeting;
    const lines: Line[] = [];
    if (!isWilling(meeting) && form.switch("flying")) {
      const over = yield* resists(meeting, text("SAGA.Stat.grapple"), target.stats.grapple, lines);
      if (over <= 0) return { lines, verdict: VERDICTS.miss };
    }
    const { figure: squares } = power.system;
    const [, aim] = cast.aims;
    if (!aim)
      return {
        lines,
        next: [tell("lifted", { name: target.name, squares }), ...sustaining(meeting)],
      };

    const { target: victim, defense, defenseName } = faceUp(user, power, aim, 1, world);
    const flight = landingBeside(target, victim, world);
    if (!flight) {
      lines.push(note(violation("hurlBlocked", target, { other: victim.name })));
      return { lines, verdict: VERDICTS.miss };
    }
    const harm = ({ ref }: SagaActor): Step =>
      applyDamage({
        actor: ref,
        blow: incomingDamageOf(result, user.ref, cast.damage),
      });
    lines.push(note(text("SAGA.Force.hurled", { name: target.name, other: victim.name })));
    if (defense) lines.push(againstLine(victim.ref, defenseName, defense));
    if (cast.total < (defense?.total ?? 0))
      return { lines, verdict: VERDICTS.miss, next: flight.steps };
    return {
      lines,
      verdict: VERDICTS.hit,
      branches: [{ about: victim.ref, steps: [harm(victim)] }],
      next: [...flight.steps, harm(target)],
    };
  },
});
