import { isActing } from "../../core/clock.ts";
import type { Step } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import { draw, dropping } from "../../saga/actions/gear.ts";
import { spentThisTurn } from "../../saga/combat/action-budget.ts";
import { handle } from "../../saga/combat/weapons.ts";
import { panelFor } from "../../saga/model/modifiers.ts";
import { sagaFighter } from "../border.ts";
import { deriveFantasy } from "../derive.ts";
import { type FantasyWeapon, isPartOfBody, weaponsOf } from "../items.ts";
import { counting, hasMark } from "../marks.ts";
import type { FantasyAction, FantasyFighter, FantasyWorld } from "../types.ts";
import { asked } from "../words.ts";
import { inherited } from "./deed.ts";

const QUICK_HANDS = 2;

function sheathed(fighter: FantasyFighter): FantasyWeapon[] {
  if (fighter.system.baseAttack < QUICK_HANDS) return [];
  return weaponsOf(fighter).filter(
    ({ system }) => !system.equipped && system.kept === "holster" && !isPartOfBody(system),
  );
}

function drawingOnTheMove(
  { ref, name }: FantasyFighter,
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
      const fighter = world.fighter(intent.actor);
      const weapons = sheathed(fighter);
      if (weapons.length === 0) return action.plan(intent, world);
      const panel = panelFor(intent.choices);
      const options = weapons.map(({ id, name }) => ({ value: id, label: verbatim(name) }));
      const picked = panel.pick(
        "draws",
        [{ value: "", label: text("SAGA.None") }, ...options],
        "",
        asked("draws"),
      );
      const weapon = weapons.find(({ id }) => id === picked);

      const plan = weapon
        ? action.plan({ ...intent, using: weapon.id }, holding(fighter, weapon, world))
        : action.plan(intent, world);
      plan.panel.include(panel);
      if (!weapon) return plan;
      return {
        ...plan,
        opening: {
          next: [...drawingOnTheMove(fighter, weapon, world), ...(plan.opening.next ?? [])],
        },
      };
    },
  };
}

/** The world as it will be once the weapon is in hand. */
function holding(
  fighter: FantasyFighter,
  weapon: FantasyWeapon,
  world: FantasyWorld,
): FantasyWorld {
  const items = fighter.items.map((item) =>
    item === weapon ? { ...weapon, system: { ...weapon.system, equipped: true } } : item,
  );
  const armed = { ...fighter, items, stats: deriveFantasy(fighter.system, items, world.settings) };
  return { ...world, fighter: (ref) => (ref === fighter.ref ? armed : world.fighter(ref)) };
}

/** A dragged token has no dialog, so a draw that comes straight after a move counts as part of it. */
export const drawWeapon: FantasyAction = {
  plan(intent, world) {
    const plan = inherited(draw).plan(intent, world);
    const fighter = world.fighter(intent.actor);
    const weapon = sheathed(fighter).find(({ id }) => id === plan.panel.settled().weapon);
    const last =
      world.clock && isActing(world.clock, fighter.ref)
        ? spentThisTurn(sagaFighter(fighter), world.clock).at(-1)
        : undefined;
    if (!weapon || last?.action !== "move" || hasMark(fighter.system, "drewOnTheMove")) return plan;
    return { ...plan, objections: [], opening: { next: drawingOnTheMove(fighter, weapon, world) } };
  },
};

export const dropWeapon = inherited(dropping("free"));
