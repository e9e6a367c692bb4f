import * as v from "valibot";
import { localize } from "../../../host/localize.ts";
import { systemPath } from "../../../host/system.ts";
import { parseFormula, writeFormula } from "../../../rules/core/dice.ts";
import { recordOf } from "../../../rules/core/records.ts";
import type { Options } from "../../../rules/core/schema.ts";
import { UserError } from "../../../rules/core/text.ts";
import type { Library } from "../../../rules/saga/building/character.ts";
import { itemSchema, itemsOfType, keyOf, type SagaItem } from "../../../rules/saga/model/items.ts";
import { SIZES } from "../../../rules/saga/model/sizes.ts";
import { ABILITIES, DEFENSES, NATURES } from "../../../rules/saga/model/terms.ts";
import { requireWhole } from "../../typed.ts";
import { box, type Control, menu } from "./controls.ts";

const BASE_ATTACKS = { labels: "SAGA.BaseAttack", values: ["threeQuarters", "full"] };
const CLASS_KINDS = { labels: "SAGA.Build.ClassKind", values: ["heroic", "prestige", "nonheroic"] };

/** The few numbers that the builder cannot carry on without. */
export function unlistedControls(type: SagaItem["type"], { entries }: Library): Control[] {
  const numbers = (from: Options<string>, value: number): Control[] =>
    from.values.map((each) => box(each, `${from.labels}.${each}`, value));
  switch (type) {
    case "species":
      return [
        menu(
          "nature",
          "SAGA.Build.nature",
          { labels: NATURES.labels, values: ["living", "droid"] },
          "living",
        ),
        menu("size", "SAGA.Build.size", SIZES, "medium"),
        box("speed", "SAGA.Build.speed", 6),
        ...numbers(ABILITIES, 0),
        box("languages", "SAGA.Build.spoken", localize("SAGA.Build.basic")),
      ];
    case "class":
      return [
        menu("kind", "SAGA.Build.kind", CLASS_KINDS, "heroic"),
        menu("baseAttack", "SAGA.Stat.baseAttack", BASE_ATTACKS, "threeQuarters"),
        box("hitDie", "SAGA.Build.hitDieSides", 8),
        box("trainedSkills", "SAGA.Build.Step.skills", 4),
        ...numbers(DEFENSES, 0),
      ];
    case "talent": {
      const trees = itemsOfType(entries, "tree").map((tree) => ({
        value: keyOf(tree),
        label: tree.name,
      }));
      return [
        {
          name: "tree",
          label: localize("TYPES.Item.tree"),
          options: [{ value: "", label: localize("SAGA.Build.anotherTree") }, ...trees],
        },
      ];
    }
    case "weapon":
      return [box("damage", "SAGA.Build.damage", "1d6")];
    default:
      return [];
  }
}

/** What the form's controls hold, by their names. */
export type Typed = Record<string, string>;

function controlsIn(window: Element): HTMLInputElement[] {
  return [...window.querySelectorAll<HTMLInputElement>(".bb-unlisted [name]")];
}

export function typedIn(window: Element): Typed {
  return Object.fromEntries(controlsIn(window).map(({ name, value }) => [name, value]));
}

export function fillIn(window: Element, typed: Typed): void {
  for (const control of controlsIn(window)) control.value = typed[control.name] ?? control.value;
}

export function isBegun({ name = "", text = "" }: Typed): boolean {
  return (name + text).trim() !== "";
}

/** An item from what was typed. Throws if any of that is no good. */
export function readUnlisted(type: SagaItem["type"], form: Element, library: Library): SagaItem {
  const control = (name: string): HTMLInputElement | null => form.querySelector(`[name="${name}"]`);
  const typed = (name: string): string => control(name)?.value.trim() ?? "";
  const number = (name: string, min: number, max: number): number =>
    requireWhole(typed(name), control(name)?.getAttribute("aria-label") ?? "", min, max);
  if (!typed("name")) throw new UserError("SAGA.Build.unnamed");

  const id = library.newId();
  const lines = typed("text")
    .split(/\s*\n\s*/)
    .filter(Boolean);
  const system = {
    key: id,
    notes: lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join(""),
    reminder: localize("SAGA.Build.byHand"),
    ...numbersFor(type, typed, number),
  };
  return v.parse(itemSchema, {
    id,
    type,
    name: typed("name"),
    img: systemPath(`icons/default/${type}.svg`),
    system,
  });
}

/** A hero starts with three times the most that the hit die can roll. */
const STARTING_DICE = 3;
/** Every heroic class starts with this. */
const SIMPLE_WEAPONS = { key: "weapon-proficiency", choice: "simple" };

function numbersFor(
  type: SagaItem["type"],
  typed: (name: string) => string,
  number: (name: string, min: number, max: number) => number,
): object {
  switch (type) {
    case "species":
      return {
        nature: typed("nature"),
        size: typed("size"),
        speeds: { land: number("speed", 0, 99) },
        languages: typed("languages")
          .split(/\s*[,;]\s*/)
          .filter(Boolean),
        effects: [
          ...ABILITIES.values
            .map((target) => ({ target, value: number(target, -99, 99) }))
            .filter(({ value }) => value !== 0),
          ...(typed("nature") === "droid" ? [{ kind: "grant", trait: "droidChassis" }] : []),
        ],
      };
    case "class": {
      const hitDie = number("hitDie", 1, 100);
      const byKind: Record<string, object> = {
        heroic: { startingHitPoints: STARTING_DICE * hitDie, startingFeats: [SIMPLE_WEAPONS] },
        prestige: { prestige: true, mostLevels: 10, forcePoints: 6, extra: "none" },
        nonheroic: {
          heroic: false,
          talents: "none",
          extra: "none",
          forcePoints: 0,
          destinyPoints: 0,
        },
      };
      return {
        ...byKind[typed("kind")],
        hitDie,
        baseAttack: typed("baseAttack"),
        trainedSkills: number("trainedSkills", 0, 99),
        defenses: recordOf(DEFENSES.values, (defense) => number(defense, 0, 99)),
      };
    }
    case "talent":
      return { tree: typed("tree") };
    case "weapon":
      return {
        kind: "melee",
        group: "natural",
        damage: writeFormula(parseFormula(typed("damage"))),
      };
    default:
      return {};
  }
}
