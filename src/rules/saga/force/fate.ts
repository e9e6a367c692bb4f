import type { Choices, Ref } from "../../core/intent.ts";
import { type CardButton, type Line, note } from "../../core/lines.ts";
import type { Panel } from "../../core/panel.ts";
import { text } from "../../core/text.ts";
import type { Shot } from "../attack/shot.ts";
import { alliesOf, isActive } from "../sides.ts";
import { parryOrLand } from "../steps/parry.ts";
import type { Hit, Strike } from "../steps/parts.ts";
import type { Step } from "../steps/step.ts";
import { spentOn, VERDICTS } from "../steps/strike.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { destinyPointBarred, payDestinyPoint } from "./destiny.ts";
import { canTouch } from "./reach.ts";

// What a Destiny Point does to an attack.

export function readDestinedHit(panel: Panel, attacker: SagaFighter): boolean {
  const mayHave = attacker.system.destinyPoints > 0 || panel.given.destinedHit === true;
  return (
    mayHave && panel.switch("destinedHit", false, { folded: true }) && !destinyPointBarred(attacker)
  );
}

/** A critical hit with no roll. It counts as a 20 for whoever would parry it. */
export function destinedHit(shot: Shot, strike: Strike, world: SagaWorld): SagaOutcome {
  const hit = { strike, total: 20 + shot.toHit.total, critical: true, damage: shot.damage };
  const paid = payDestinyPoint({ type: "payDestinyPoint", actor: strike.attacker }, world);
  const attacker = { ...shot.attacker, system: { ...shot.attacker.system, ...paid.patch?.system } };
  const patch = spentOn(shot, attacker, strike, world);
  return meetFate(
    { lines: paid.lines ?? [], patch, verdict: VERDICTS.critical, ...parryOrLand(shot, hit) },
    hit,
    world,
  );
}

/** A hit, unless its target makes it miss or a friend takes it. Both are buttons on the card. */
export function meetFate(outcome: SagaOutcome, hit: Hit, world: SagaWorld): SagaOutcome {
  const { target, index, targetChoices, purpose } = hit.strike;
  if (target === null || index === null) return outcome;
  const victim = world.fighter(target);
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
      ...instead(line, { type: "payDestinyPoint", actor: target }),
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
      { type: "payDestinyPoint", actor: bearer.ref },
      { type: "land", hit: { ...hit, strike: { ...hit.strike, target: bearer.ref } } },
    );
  }

  const button = ({ ref, name }: SagaFighter, key: string, choices: Choices): CardButton => ({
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

function friendsInReach(victim: SagaFighter, attacker: Ref, world: SagaWorld): SagaFighter[] {
  return alliesOf(victim, world).filter(
    (friend) =>
      friend.ref !== attacker &&
      !destinyPointBarred(friend) &&
      isActive(friend) &&
      canTouch(friend, victim, world),
  );
}
