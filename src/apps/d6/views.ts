import { CharacterModel } from "../../data/d6/character-model.ts";
import { localize } from "../../host/localize.ts";
import { systemPath } from "../../host/system.ts";
import { pipsOf, signedCode, writeCode } from "../../rules/core/die-codes.ts";
import type { Sum } from "../../rules/core/modifiers.ts";
import type { Text } from "../../rules/core/text.ts";
import { WOUNDS } from "../../rules/d6/character.ts";
import { SWITCHES } from "../../rules/d6/conditions.ts";
import { findPool, type Pool } from "../../rules/d6/derive.ts";
import { type D6Item, ITEM_TYPES } from "../../rules/d6/items.ts";
import { ATTRIBUTES } from "../../rules/d6/skills.ts";
import { reactionPool } from "../../rules/d6/steps/reactions.ts";
import { Fields, type FieldView } from "../sheets/fields.ts";
import { itemFields, itemLists, type ItemListView } from "../sheets/item-lists.ts";
import type { AttackRow } from "../sheets/views.ts";
import { scoreView, type SumView } from "../sums.ts";

function codeView(label: Text | string, sum: Sum): SumView {
  return { ...scoreView(label, sum), total: writeCode(sum.total) };
}

export interface FigureView {
  id: string;
  short: string;
  sum: SumView;
}

export interface D6VitalsView {
  wound: string;
  wounds: { id: string; label: string; short: string; current: boolean }[];
  switches: { id: string; label: string; active: boolean; choices: string }[];
  counters: FieldView[];
  figures: FigureView[];
}

export function vitalsOf({ stored, gear, stats }: CharacterModel, fields: Fields): D6VitalsView {
  const figure = (id: string, sum: Sum, label: Text | string): FigureView => ({
    id,
    short: localize(`D6.Sheet.${id}`),
    sum: codeView(label, sum),
  });
  const dodge = reactionPool({ system: stored, items: gear }, "dodge");
  const parry = reactionPool({ system: stored, items: gear }, "parry");
  return {
    wound: localize(`D6.Condition.${stored.wound}`),
    wounds: WOUNDS.values.map((id) => ({
      id,
      label: localize(`D6.Condition.${id}`),
      short: localize(`D6.WoundShort.${id}`),
      current: id === stored.wound,
    })),
    switches: SWITCHES.values.map((id) => ({
      id,
      label: localize(`D6.Condition.${id}`),
      active: stored[id],
      choices: JSON.stringify({ active: !stored[id] }),
    })),
    counters: ["forcePoints", ...(stored.wound === "mortallyWounded" ? ["roundsDying"] : [])].map(
      (path) => fields.at(path),
    ),
    figures: [
      figure("dodge", dodge.sum, dodge.label),
      figure("parry", parry.sum, parry.label),
      figure("resist", stats.resistance, "D6.Sheet.resistance"),
    ],
  };
}

export function attacksOf({ stats, gear }: CharacterModel): AttackRow[] {
  return stats.attacks.map(({ id, label, img, weapon, skill, damage }) => {
    const pool = findPool(stats, skill);
    const toHit = codeView(pool.label, pool.sum);
    const harm = codeView("D6.Line.damage", damage);
    return {
      id,
      itemId: gear.find((item) => item.id === id)?.id,
      name: localize(label),
      img: img || systemPath("icons/default/unarmed.svg"),
      verb: localize("BB.Sheet.attackWith", { name: localize(label) }),
      options: localize("D6.Sheet.attackOptions", { name: localize(label) }),
      figures: [
        { id: "attack", sum: toHit, shown: toHit.total },
        { id: "damage", sum: harm, shown: localize("D6.Sheet.damage", { code: harm.total }) },
      ],
      tags: weapon.kind === "thrown" ? [localize("D6.Sheet.left", { count: weapon.quantity })] : [],
    };
  });
}

export interface CodeRow {
  id: string;
  raised: boolean;
  heading: boolean;
  sum: SumView;
  field: string | FieldView | false;
}

export interface AttributeView {
  rows: CodeRow[];
}

/** Each attribute, with its skills under it. */
export function attributesOf({ stats, stored }: CharacterModel, fields: Fields): AttributeView[] {
  return ATTRIBUTES.values.map((attribute) => {
    const row = ({ id, label, raised, sum }: Pool): CodeRow => {
      const path = id === attribute ? `attributes.${id}` : id in stored.skills && `skills.${id}`;
      const extras = { label: localize(label), placeholder: stored.attributes[attribute] };
      // A skill that the player added is edited in its own list.
      const field = path && fields.at(path, extras);
      return { id, raised, heading: id === attribute, sum: codeView(label, sum), field };
    };
    return { rows: stats.pools.filter((pool) => pool.attribute === attribute).map(row) };
  });
}

type GearRow = D6Item & { tags: string[]; fields: FieldView[] };

export function gearOf(model: CharacterModel, appId: string): ItemListView[] {
  const row = (item: D6Item): GearRow => {
    const fields = itemFields(model, appId, item.id, "D6.Field");
    return {
      ...item,
      tags: tagsOf(item),
      fields: fields ? inlineFields(item).map((path) => fields.at(path)) : [],
    };
  };
  return itemLists(model.gear, Object.keys(ITEM_TYPES), "D6.List", row);
}

function inlineFields({ type, system }: D6Item): string[] {
  if (type === "d6Equipment") return ["quantity"];
  return type === "d6Weapon" && system.kind === "thrown" ? ["quantity", "equipped"] : ["equipped"];
}

function tagsOf({ type, system }: D6Item): string[] {
  if (type === "d6Equipment") return [];
  if (type === "d6Armor") return [system.code];
  const { kind, damage, addsStrength, difficulty, range, blastRadius } = system;
  return [
    addsStrength
      ? localize("D6.Sheet.plusStrength", { code: signedCode(pipsOf(damage) ?? 0) })
      : damage,
    kind === "close"
      ? localize("D6.Sheet.difficulty", { difficulty })
      : localize("D6.Sheet.ranges", range),
    ...(blastRadius > 0 ? [localize("D6.Sheet.blast", { metres: blastRadius })] : []),
  ];
}
