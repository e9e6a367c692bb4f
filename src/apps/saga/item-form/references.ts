import { localize } from "../../../host/localize.ts";
import { valueAt } from "../../../rules/core/changes.ts";
import { isPicked, keyOf, type SagaItem } from "../../../rules/saga/model/items.ts";
import { SKILLS } from "../../../rules/saga/model/skills.ts";
import { WEAPON_GROUPS } from "../../../rules/saga/model/terms.ts";
import { listCatalog, type Listing } from "../../catalog/catalog.ts";
import type { FieldView, OptionView } from "../../sheets/fields.ts";
import { fieldName } from "../../sheets/labels.ts";

/** As much of an item as it takes to pick it by name. */
export type Known = Pick<Listing, "type" | "key" | "name"> & { system: object };
type Group = { label: string; options: Omit<OptionView, "selected">[] };

const PREREQUISITES = ["feat", "talent", "power"];
const GEAR = ["weapon", "armor", "equipment"];

/** The fields that hold keys of other items, and the types that those may be of. */
const REFERENCES: Record<string, string[]> = {
  tree: ["tree"],
  trees: ["tree"],
  classes: ["class"],
  bonusFor: ["class"],
  takenIn: ["class"],
  feats_key: ["feat"],
  startingFeats_key: ["feat"],
  bonusFeats_key: ["feat"],
  startingGear: GEAR,
  familiarWeapons_key: ["weapon"],
  requires_has: PREREQUISITES,
  requires_hasForSame: ["feat", "talent"],
  requires_talents_trees: ["tree"],
};

/** What an item's form can refer to: the catalog, and whatever else its owner has. */
export async function knownTo(item: SagaItem, owned: SagaItem[]): Promise<Known[]> {
  if (item.type === "power" || item.type === "hazard" || GEAR.includes(item.type)) return [];
  const listed = await listCatalog([...PREREQUISITES, ...GEAR, "class", "tree"], ["asks", "group"]);
  const all = [...listed, ...owned.map((each) => ({ ...each, key: keyOf(each) }))];
  return all.filter(
    (each) => each === all.find(({ type, key }) => type === each.type && key === each.key),
  );
}

/** Turns a field that holds keys into a list of names. Null if there is nothing for it to hold. */
export function pickedByName(field: FieldView, item: SagaItem, known: Known[]): FieldView | null {
  const groups = groupsFor(field.path, item, known);
  if (!groups) return field;
  if (groups.length === 0) return null;
  const held = [field.value].flat().map(String).filter(Boolean);
  const all = groups.flatMap(({ options }) => options);
  const chosen = held.map((value) => ({
    value,
    label:
      all.find((option) => option.value === value)?.label ??
      localize("SAGA.Sheet.unlisted", { key: value }),
    selected: true,
  }));
  const rest = groups.map(({ label, options }) => ({
    label: groups.length > 1 ? label : "",
    options: options
      .filter(({ value }) => !held.includes(value))
      .map((option) => ({ ...option, selected: false })),
  }));
  if (field.kind === "rows") return { ...field, kind: "picks", options: chosen, groups: rest };
  const none = { value: "", label: localize("SAGA.Sheet.nothing"), selected: held.length === 0 };
  return { ...field, kind: "choice", groups: [{ label: "", options: [none, ...chosen] }, ...rest] };
}

function groupsFor(path: string, item: SagaItem, known: Known[]): Group[] | undefined {
  const name = fieldName(path);
  if (name === "subject_key" && isPicked(item)) return subjects(item.system.asks, known);
  if (!name.endsWith("eats_choice")) return REFERENCES[name]?.map((type) => ofType(type, known));

  const key = valueAt(item.system, path.replace(/choice$/, "key").split("."));
  const feat = known.find((each) => each.type === "feat" && each.key === key);
  const asks = valueAt(feat?.system, ["asks"]);
  if (asks === "skill") return [ofOptions("SAGA.OptionGroup.skills", SKILLS)];
  const groups =
    asks === "weaponGroup" ? [ofOptions("SAGA.OptionGroup.weapons", WEAPON_GROUPS)] : [];
  return [...groups, ...subjects(asks, known)];
}

/** The single weapons or powers that something can be taken for. */
function subjects(asks: unknown, known: Known[]): Group[] {
  if (asks === "power" || asks === "weapon") return [ofType(asks, known)];
  if (asks !== "exoticWeapon" && asks !== "weaponGroup") return [];
  return [
    ofType(
      "weapon",
      known.filter(({ system }) => valueAt(system, ["group"]) === "exotic"),
    ),
  ];
}

function ofType(type: string, known: Known[]): Group {
  const found = known.filter((each) => each.type === type);
  return {
    label: localize(`SAGA.List.${type}`),
    options: found.map(({ key, name }) => ({ value: key, label: name })),
  };
}

function ofOptions(
  label: string,
  { labels, values }: { labels: string; values: readonly string[] },
): Group {
  return {
    label: localize(label),
    options: values.map((value) => ({ value, label: localize(`${labels}.${value}`) })),
  };
}
