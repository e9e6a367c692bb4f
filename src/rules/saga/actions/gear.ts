import { labelled } from "../../core/panel.ts";
import { futile } from "../../core/plans.ts";
import { type Text, text, verbatim } from "../../core/text.ts";
import { addLine } from "../combat/lines.ts";
import { objectIf, objection } from "../combat/objections.ts";
import { handle, usualAttack } from "../combat/weapons.ts";
import { type Attack, isBodily, isProficient } from "../model/derive/attacks.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { RATES, type Weapon, WEAPON_MODES } from "../model/items.ts";
import type { Cost } from "../model/terms.ts";
import type { SagaAction, SagaFighter } from "../model/types.ts";
import { alsoObjecting, type Deed, deed, type Doing, pickWeapon } from "./deed.ts";

function weaponsWhere(
  { stats }: SagaFighter,
  test: (weapon: Weapon["system"]) => boolean,
): Attack[] {
  return stats.attacks.filter(({ weapon }) => !isBodily(weapon) && test(weapon.system));
}

/** An action on one of the weapons that it suits, which objects if there is none. */
export function onWeapon(
  cost: Cost,
  none: string,
  suits: (weapon: Weapon["system"]) => boolean,
  make: (doing: Doing, weapon: Weapon) => Deed,
): SagaAction {
  return deed({ cost }, (doing) => {
    const { actor, intent } = doing;
    const able = weaponsWhere(actor, suits);
    const named = intent.using ? [usualAttack(actor, intent.using)] : able;
    const weapon = pickWeapon(doing, named)?.weapon;
    if (!weapon)
      return { steps: [], objections: [objection(none, actor)], missing: objection(none, actor) };
    const made = {
      img: weapon.img,
      tags: [verbatim(weapon.name)],
      ambiguous: named.length > 1,
      ...make(doing, weapon),
    };
    return alsoObjecting(made, ...futile(objectIf(!suits(weapon.system), none, actor)));
  });
}

function told(key: string, { name }: SagaFighter, weapon: Weapon): Text {
  return text(`SAGA.Line.${key}`, { name, weapon: weapon.name });
}

function drawingCost({ stats }: SagaFighter): Cost {
  return hasTrait(stats, "quickDraw") ? "swift" : "move";
}

/** From a holster, out of a pack or off the ground. */
export const draw = onWeapon(
  "move",
  "nothingToDraw",
  ({ equipped }) => !equipped,
  ({ actor }, weapon) => {
    const { kept, group } = weapon.system;
    const costs: Record<typeof kept, Cost[]> = {
      holster: [drawingCost(actor)],
      container: ["move", "move"],
      ground: ["move"],
    };
    const unlit = group === "lightsabers" && !isProficient(actor.stats, weapon);
    return {
      costs: costs[kept],
      surcharge: unlit ? ["swift"] : [],
      provokes: kept !== "holster" && [],
      steps: [
        handle(
          actor.ref,
          weapon.id,
          { equipped: true, kept: "holster" },
          told(`draws_${kept}`, actor, weapon),
        ),
      ],
    };
  },
);

export const holster = onWeapon(
  "move",
  "nothingInHand",
  ({ equipped }) => equipped,
  ({ actor }, weapon) => ({
    costs: [drawingCost(actor)],
    steps: [
      handle(
        actor.ref,
        weapon.id,
        { equipped: false, kept: "holster" },
        told("holsters", actor, weapon),
      ),
    ],
  }),
);

export const dropping = (cost: Cost): SagaAction =>
  onWeapon(
    cost,
    "nothingInHand",
    ({ equipped }) => equipped,
    ({ actor, panel }, weapon) => ({
      objections: objectIf(panel.number("squaresAway", 0, [0, 99]) > 1, "dropTooFar", actor),
      steps: [
        handle(
          actor.ref,
          weapon.id,
          { equipped: false, kept: "ground" },
          told("drops", actor, weapon),
        ),
      ],
    }),
  );

export const drop = dropping("swift");

function switched(
  { ref }: SagaFighter,
  { id, name }: Weapon,
  setting: Parameters<typeof handle>[2],
  mode: Text,
): Deed {
  return { steps: [handle(ref, id, setting, text("SAGA.Line.setsMode", { weapon: name, mode }))] };
}

export const switchMode = onWeapon(
  "swift",
  "noOtherMode",
  ({ stun, equipped }) => equipped && stun === "setting",
  ({ actor, panel }, weapon) => {
    const mode = panel.pick(
      "mode",
      labelled(WEAPON_MODES),
      weapon.system.mode === "stun" ? "lethal" : "stun",
    );
    return switched(actor, weapon, { mode }, text(`SAGA.Mode.${mode}`));
  },
);

export const switchRate = onWeapon(
  "swift",
  "noOtherMode",
  ({ autofire, equipped }) => equipped && autofire === "setting",
  ({ actor, panel }, weapon) => {
    const rate = panel.pick(
      "rate",
      labelled(RATES),
      weapon.system.rate === "single" ? "autofire" : "single",
    );
    return switched(actor, weapon, { rate }, text(`SAGA.Rate.${rate}`));
  },
);

/** An action whose effect is for the table to tell. It only takes its time. */
function narrated(cost: Cost, read: (doing: Doing) => Partial<Deed> = () => ({})): SagaAction {
  return deed({ cost, asks: true }, (doing) => {
    const words = doing.panel.text("what");
    return { ...read(doing), steps: words ? [addLine({ line: verbatim(words) })] : [] };
  });
}

export const manipulate = narrated("move", ({ panel }) => {
  const stored = panel.switch("fromContainer");
  return {
    costs: stored ? ["move", "move"] : ["move"],
    provokes: (panel.switch("picksUp") || stored) && [],
  };
});
export const activate = narrated("swift");
export const freeAction = narrated("free");
