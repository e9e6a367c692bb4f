import type { ActionForm } from "../../core/action-form.ts";
import type { Choices, Ref } from "../../core/intent.ts";
import { type CardButton, type Line, note } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { spentOn, withReactions } from "../combat/attack/attack-roll.ts";
import type { PreparedAttack } from "../combat/attack/prepare.ts";
import { resolveHit } from "../combat/attack/resolve-hit.ts";
import { defineFeature } from "../combat/events.ts";
import { canTouch } from "../combat/map/touch.ts";
import type { AttackRequest, Hit } from "../combat/schemas.ts";
import { alliesOf, isActive } from "../combat/sides.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { formFor } from "../model/modifiers.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import { destinyPointBarred, payDestinyPoint } from "./destiny.ts";

// What a Destiny Point does to an attack.

defineFeature(
  "destiny",
  {
    attackChoices({ attacker, form, rolls }) {
      if (rolls) readDestinedHit(form, attacker);
      return [];
    },
    withoutRoll({ prepared, strike, world }, usual) {
      const isDestined = readDestinedHit(formFor(strike.targetChoices), prepared.attacker);
      return (
        usual ??
        (isDestined && prepared.position.cover !== "total"
          ? destinedHit(prepared, strike, world)
          : null)
      );
    },
    // It comes last, since it takes the place of any reaction.
    onHit: ({ hit, world }, outcome) => meetFate(outcome, hit, world),
  },
  1,
);

function readDestinedHit(form: ActionForm, attacker: SagaActor): boolean {
  const mayHave = attacker.system.destinyPoints > 0 || form.given.destinedHit === true;
  return (
    mayHave && form.switch("destinedHit", false, { folded: true }) && !destinyPointBarred(attacker)
  );
}

/** A critical hit with no roll. It counts as a 20 for whoever would parry it. */
function destinedHit(
  prepared: PreparedAttack,
  strike: AttackRequest,
  world: SagaWorld,
): SagaOutcome {
  const hit = { strike, total: 20 + prepared.toHit.total, critical: true, damage: prepared.damage };
  const paid = payDestinyPoint.run({ actor: strike.attacker }, world);
  const attacker = {
    ...prepared.attacker,
    system: { ...prepared.attacker.system, ...paid.patch?.system },
  };
  const patch = spentOn(prepared, attacker, strike, world);
  return withReactions(
    { lines: paid.lines ?? [], patch, verdict: VERDICTS.critical },
    prepared,
    hit,
    world,
  );
}

/** A hit, unless its target makes it miss or a friend takes it. Both are buttons on the card. */
function meetFate(outcome: SagaOutcome, hit: Hit, world: SagaWorld): SagaOutcome {
  const { target, index, targetChoices, purpose } = hit.strike;
  if (target === null || index === null) return outcome;
  const victim = world.actor(target);
  const mayDodge = !destinyPointBarred(victim);
  const instead = (line: Line, ...next: Step[]): SagaOutcome => ({
    ...outcome,
    lines: [...(outcome.lines ?? []), line],
    offer: undefined,
    next,
  });
  if (mayDodge && targetChoices.destinedMiss === true) {
    const line = note(text("SAGA.Force.destinedMiss", { name: victim.name }));
    return {
      ...instead(line, payDestinyPoint({ actor: target })),
      verdict: VERDICTS.miss,
      buttons: [],
    };
  }

  const friends =
    purpose.kind === "damage" ? friendsInReach(victim, hit.strike.attacker, world) : [];
  const bearer = friends.find(({ ref }) => ref === targetChoices.destinedBearer);
  if (bearer) {
    return instead(
      note(text("SAGA.Force.bears", { name: bearer.name, friend: victim.name })),
      payDestinyPoint({ actor: bearer.ref }),
      resolveHit({ hit: { ...hit, strike: { ...hit.strike, target: bearer.ref } } }),
    );
  }

  const button = ({ ref, name }: SagaActor, key: string, choices: Choices): CardButton => ({
    kind: "amend",
    label: text(`SAGA.Button.${key}`, { name }),
    choices,
    target: index,
    by: ref,
  });
  const buttons = [
    ...(outcome.buttons ?? []),
    ...(mayDodge ? [button(victim, "destinedMiss", { destinedMiss: true })] : []),
    ...friends.map((friend) => button(friend, "destinedBearer", { destinedBearer: friend.ref })),
  ];
  return { ...outcome, buttons };
}

function friendsInReach(victim: SagaActor, attacker: Ref, world: SagaWorld): SagaActor[] {
  return alliesOf(victim, world).filter(
    (friend) =>
      friend.ref !== attacker &&
      !destinyPointBarred(friend) &&
      isActive(friend) &&
      canTouch(friend, victim, world),
  );
}
