import { isActing } from "../../core/encounter.ts";
import type { Step } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import { draw, dropping } from "../../saga/actions/gear.ts";
import { spentThisTurn } from "../../saga/combat/action-budget.ts";
import { handle } from "../../saga/combat/weapons.ts";
import { formFor } from "../../saga/model/modifiers.ts";
import { sagaActor } from "../border.ts";
import { deriveFantasy } from "../derive.ts";
import { type FantasyWeapon, isPartOfBody, weaponsOf } from "../items.ts";
import { counting, hasMark } from "../marks.ts";
import type { FantasyAction, FantasyActor, FantasyWorld } from "../types.ts";
import { asked } from "../words.ts";
import { inherited } from "./define.ts";

const QUICK_HANDS = 2;

function sheathed(actor: FantasyActor): FantasyWeapon[] {
  if (actor.system.baseAttack < QUICK_HANDS) return [];
  return weaponsOf(actor).filter(
    ({ system }) => !system.equipped && system.kept === "holster" && !isPartOfBody(system),
  );
}

function drawingOnTheMove(
  { ref, name }: FantasyActor,
  weapon: FantasyWeapon,
  world: FantasyWorld,
): Step[] {
  const told = text("SAGA.Line.draws_holster", { name, weapon: weapon.name });
  return [
    handle(ref, weapon.id, { equipped: true }, told),
    ...counting(ref, "drewOnTheMove", world),
  ];
}

/** A move or a charge, in the course of which a weapon may be drawn. */
export function whileDrawing(action: FantasyAction): FantasyAction {
  return {
    ...action,
    plan(intent, world) {
      const actor = world.actor(intent.actor);
      const weapons = sheathed(actor);
      if (weapons.length === 0) return action.plan(intent, world);
      const form = formFor(intent.choices);
      const options = weapons.map(({ id, name }) => ({ value: id, label: verbatim(name) }));
      const picked = form.pick(
        "draws",
        [{ value: "", label: text("SAGA.None") }, ...options],
        "",
        asked("draws"),
      );
      const weapon = weapons.find(({ id }) => id === picked);

      const plan = weapon
        ? action.plan({ ...intent, using: weapon.id }, holding(actor, weapon, world))
        : action.plan(intent, world);
      plan.form.include(form);
      if (!weapon) return plan;
      return {
        ...plan,
        opening: {
          next: [...drawingOnTheMove(actor, weapon, world), ...(plan.opening.next ?? [])],
        },
      };
    },
  };
}

/** The world as it will be once the weapon is in hand. */
function holding(actor: FantasyActor, weapon: FantasyWeapon, world: FantasyWorld): FantasyWorld {
  const items = actor.items.map((item) =>
    item === weapon ? { ...weapon, system: { ...weapon.system, equipped: true } } : item,
  );
  const armed = { ...actor, items, stats: deriveFantasy(actor.system, items, world.settings) };
  return { ...world, actor: (ref) => (ref === actor.ref ? armed : world.actor(ref)) };
}

/** A dragged token has no dialog, so a draw that comes straight after a move counts as part of it. */
export const drawWeapon: FantasyAction = {
  icon: "fa-hand-holding",
  plan(intent, world) {
    const plan = inherited(draw).plan(intent, world);
    const actor = world.actor(intent.actor);
    const weapon = sheathed(actor).find(({ id }) => id === plan.form.settled().weapon);
    const last =
      world.encounter && isActing(world.encounter, actor.ref)
        ? spentThisTurn(sagaActor(actor), world.encounter).at(-1)
        : undefined;
    if (!weapon || last?.action !== "move" || hasMark(actor.system, "drewOnTheMove")) return plan;
    return { ...plan, violations: [], opening: { next: drawingOnTheMove(actor, weapon, world) } };
  },
};

export const dropWeapon = inherited(dropping("free"));
