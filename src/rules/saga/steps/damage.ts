import { roll, type Rolling } from "../../core/dice.ts";
import { note, rollLine, type CardButton, type Line } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { lineUp, type Shot } from "../attack/shot.ts";
import { DAMAGE_TYPES } from "../terms.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import type { Blow, StepOf } from "./step.ts";

/** The damage roll of a hit. */
export function* damage(step: StepOf<"damage">, world: SagaWorld): Rolling<SagaOutcome> {
  const shot = lineUp(step.strike, world);
  const lines: Line[] = [];
  let amount = yield* rollOnce(shot, "damage", lines);

  if (step.critical) {
    amount += world.settings.criticalRollsTwice ? yield* rollOnce(shot, "again", lines) : amount;
    lines.push(note(text("SAGA.Line.critical", { amount }), "critical"));
  }
  if (shot.fixedDamage !== null) {
    amount = shot.fixedDamage;
    lines.push(note(text("SAGA.Line.fixedDamage", { amount }), "warning"));
  }

  const { weapon, grip } = shot.attack;
  const blow: Blow = {
    amount,
    types: weapon.system.types,
    stun: grip.stun,
    lightsaber: weapon.system.group === "lightsabers",
    half: false,
  };
  if (!shot.target) return { lines, buttons: applyLater(blow) };
  return { lines, next: [{ type: "harm", actor: shot.target.fighter.ref, blow }] };
}

function* rollOnce(shot: Shot, id: string, lines: Line[]): Rolling<number> {
  const rolled = yield* roll(id, shot.attacker.ref, shot.dice);
  lines.push(rollLine(shot.attacker.ref, text("SAGA.Roll.damage"), rolled, shot.damage));
  const total = rolled.total + shot.damage.total;
  if (total < 1) lines.push(note(text("SAGA.Line.atLeastOne")));
  return Math.max(1, total);
}

function applyLater({ amount, types, stun, lightsaber }: Blow): CardButton[] {
  const typed = DAMAGE_TYPES.values.map((type) => [type, types.includes(type)] as const);
  const blow = { amount: String(amount), stun, lightsaber, ...Object.fromEntries(typed) };
  const kind = "applyToSelected";
  return [
    { kind, label: text("SAGA.Button.full"), action: "takeDamage", choices: blow },
    {
      kind,
      label: text("SAGA.Button.half"),
      action: "takeDamage",
      choices: { ...blow, half: true },
    },
    { kind, label: text("SAGA.Button.heal"), action: "heal", choices: { amount: blow.amount } },
  ];
}
