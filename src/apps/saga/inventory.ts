import type { CreatureModel } from "../../data/saga/creature-model.ts";
import { rulingsFor } from "../../data/settings.ts";
import { localize } from "../../host/localize.ts";
import { actorStateOf } from "../../play/actors.ts";
import { signed } from "../../rules/core/text.ts";
import { featuresOf } from "../../rules/saga/activations/features.ts";
import { sagaModel } from "../../rules/saga/model.ts";
import { isBodily } from "../../rules/saga/model/derive/attacks.ts";
import type { Stats } from "../../rules/saga/model/derive/index.ts";
import { deriveLoad } from "../../rules/saga/model/derive/load.ts";
import { type ItemOf, itemsOfType, type Weapon } from "../../rules/saga/model/items.ts";
import { stepName } from "../../rules/saga/model/track.ts";
import type { Fields, FieldView } from "../sheets/fields.ts";
import { itemFields, itemLists, type ItemListView } from "../sheets/item-lists.ts";
import { percentOf } from "../sheets/views.ts";
import { usesView } from "./features.ts";

type Gear = ItemOf<"weapon" | "armor" | "equipment">;

export function gearView(model: CreatureModel, appId: string, editing: boolean): ItemListView[] {
  const { stored, stats } = model;
  const types = ["weapon", "armor", "equipment"] as const;
  const gear = types.flatMap((type): Gear[] => itemsOfType(model.gear, type));
  const features = featuresOf(actorStateOf(model));
  // A vehicle's armor is a number among its details, so a suit aboard it is only cargo.
  const listed = types.filter(
    (type) => type !== "armor" || !stored.vehicle || gear.some((item) => item.type === type),
  );
  return itemLists(gear, listed, "SAGA.List", (item) => {
    const fields = itemFields(model, appId, item.id, "SAGA.Field");
    const { carried } = deriveLoad(stored, [item], stats.scores.str.total);
    return {
      id: item.id,
      name: item.name,
      img: item.img,
      tags: tagsOf(item, stats),
      weight: carried > 0 ? localize("SAGA.Sheet.kilograms", { mass: kilograms(carried) }) : "–",
      actions:
        !editing && item.type === "weapon" && !isBodily(item) && !stored.vehicle
          ? handlingOf(item)
          : [],
      fields: inlineFields(item, editing).map((path) => fields?.at(path)),
      reminder: item.system.reminder,
      uses: usesView(features, item),
    };
  });
}

export interface LoadView {
  field: FieldView;
  percent: number;
  marks: number[];
  text: string;
  state: string;
  alarming: boolean;
  footnote: string;
}

/** The credits, and what is carried against the limits. */
export function loadView({ stored, stats, gear }: CreatureModel, fields: Fields): LoadView {
  const { carried, heavy, strained, most } = deriveLoad(stored, gear, stats.scores.str.total);
  const { burden } = stats.load;
  return {
    field: { ...fields.at("credits"), arithmetic: true },
    percent: percentOf(carried, most),
    marks: [heavy, strained].map((limit) => percentOf(limit, most)),
    text: localize("SAGA.Sheet.carries", { mass: kilograms(carried) }),
    state: localize(
      burden !== "light" || rulingsFor(sagaModel).countLoad
        ? `SAGA.Burden.${burden}`
        : "SAGA.Burden.uncounted",
    ),
    alarming: burden !== "light",
    footnote: localize("SAGA.Sheet.loadLimits", {
      heavy: kilograms(heavy),
      strained: kilograms(strained),
      most: kilograms(most),
    }),
  };
}

function kilograms(mass: number): string {
  return mass.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 });
}

export interface HandlingButton {
  action: string;
  label: string;
}

function handlingOf({ system }: Weapon): HandlingButton[] {
  const actions = system.equipped ? ["holster", "drop"] : ["draw"];
  const label = (action: string): string =>
    localize(`SAGA.Sheet.${action === "draw" ? `draw_${system.kept}` : action}`);
  return actions.map((action) => ({ action, label: label(action) }));
}

function inlineFields({ type }: Gear, editing: boolean): string[] {
  if (type === "equipment") return ["quantity", "equipped"];
  return type === "armor" || (type === "weapon" && editing) ? ["equipped"] : [];
}

function tagsOf({ id, type, system }: Gear, { attacks }: Stats): string[] {
  switch (type) {
    case "weapon": {
      const formula = attacks.find(({ weapon }) => weapon.id === id)?.dice ?? system.damage;
      const times = /[x×*]/i.test(formula) ? 1 : system.mounting.multiplier;
      return [
        localize(`SAGA.WeaponGroup.${system.group}`),
        times > 1 ? localize("SAGA.Sheet.times", { formula, times }) : formula,
      ];
    }
    case "armor":
      return [
        localize(`SAGA.Proficiency.${system.weight}`),
        `${localize("SAGA.StatShort.reflex")} ${signed(system.reflex)}`,
      ];
    case "equipment":
      return system.step > 0 ? [localize(stepName(system.step, "object"))] : [];
  }
}
