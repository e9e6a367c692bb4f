import { localize } from "../../host/localize.ts";
import { signed } from "../../rules/core/text.ts";
import type { Activation } from "../../rules/saga/model/activation.ts";
import {
  hasEffects,
  isPicked,
  type ItemOf,
  type ItemWithEffects,
  type SagaItem,
} from "../../rules/saga/model/items.ts";
import type { PowerHandler } from "../../rules/saga/model/power.ts";
import {
  costOf,
  effectLine,
  limitParts,
  named,
  onlyPart,
  type Part,
  phrase,
  qualified,
  resultLines,
  stepsPart,
  usageParts,
} from "./describe-effects.ts";

/** With these, the margin does something other than move the target along the track. */
const OWN_MARGINS: PowerHandler[] = ["mindTrick", "rebuke", "thrust"];

/** What the system does for an item, one line for each thing, read from the item's own data. */
export function describe(item: SagaItem): string[] {
  if (item.type === "power") return powerLines(item);
  if (!hasEffects(item)) return [];
  const { effects, activations } = item.system;
  const kept =
    isPicked(item) &&
    item.system.asks === "nothing" &&
    item.system.weaponGroup !== "any" &&
    item.system.weaponGroup;
  return [
    basics(item),
    ...effects
      // "Cleave gives Cleave" would say nothing.
      .filter(
        (each) =>
          each.kind !== "grant" ||
          each.when.length > 0 ||
          localize(`SAGA.Trait.${each.trait}`) !== item.name,
      )
      .map((each) => effectLine(each, item)),
    kept && phrase("keptTo", { group: localize(`SAGA.WeaponGroup.${kept}`) }),
    ...activations.map((activation) => activationLine(activation, item)),
  ].filter((line) => line !== false);
}

/** The figures that make a weapon, a suit of armor, a species or a class what it is. */
function basics({ type, system }: ItemWithEffects): Part {
  switch (type) {
    case "weapon": {
      const dice =
        system.damageFrom === "dice"
          ? system.damage
          : localize(`SAGA.DamageFrom.${system.damageFrom}`);
      return qualified(
        phrase("weapon", { kind: localize(`SAGA.WeaponKind.${system.kind}`), dice }),
        [localize(`SAGA.WeaponGroup.${system.group}`), named("SAGA.DamageType", system.types)],
      );
    }
    case "armor":
      return qualified(localize(`SAGA.Proficiency.${system.weight}`), [
        ...bonuses({ reflex: system.reflex, fortitude: system.fortitude }),
        system.maxDexterity !== null &&
          phrase("maxDexterity", { most: signed(system.maxDexterity) }),
      ]);
    case "species":
      return phrase("body", {
        size: localize(`SAGA.Size.${system.size}`),
        speed: system.speeds.land,
      });
    case "class":
      return [phrase("hitDie", { sides: system.hitDie }), ...bonuses(system.defenses)].join(", ");
    default:
      return false;
  }
}

function bonuses(defenses: Record<string, number>): string[] {
  return Object.entries(defenses)
    .filter(([, value]) => value !== 0)
    .map(([id, value]) => `${localize(`SAGA.Stat.${id}`)} ${signed(value)}`);
}

function powerLines({ name, system }: ItemOf<"power">): string[] {
  const { margin, sustained, handler, results } = system;
  const option = (id: "forcePoint" | "destinyPoint"): Part => {
    const { damage, steps, effects, lastsEncounter, figure, says } = system[id];
    const changes = [
      damage && phrase("moreDamage", { damage }),
      stepsPart(steps),
      ...effects.map((each) => effectLine(each)),
      lastsEncounter && localize("SAGA.Lasts.encounter"),
      figure > 0 && phrase("stronger"),
    ]
      .filter(Boolean)
      .join(", ");
    // As in the dialog, the author's words stand for the whole option.
    const what = says || changes;
    return what && `${localize(`SAGA.Section.${id}.title`)}: ${what}`;
  };
  const how = qualified(costOf(system), [
    ...usageParts(system),
    margin > 0 && !OWN_MARGINS.includes(handler) && phrase("margin", { margin }),
    sustained && phrase("sustained"),
    handler !== "none" && rulePart(localize(`SAGA.PowerHandler.${handler}`), name),
  ]);
  return [how, ...resultLines(results), option("forcePoint"), option("destinyPoint")].flatMap(
    (line) => line || [],
  );
}

/** A special rule is worth naming only on an item that has borrowed it. */
function rulePart(rule: string, name: string): Part {
  return !rule.startsWith(name) && phrase("rule", { rule });
}

function activationLine(activation: Activation, item: ItemWithEffects): string {
  const { name, check, fromLevel, results, handler } = activation;
  const how = qualified(name || costOf(activation), [
    name && costOf(activation),
    item.type === "class" && fromLevel > 1 && phrase("fromLevel", { level: fromLevel }),
    ...usageParts(activation),
    check !== "none" && phrase("check", { skill: localize(`SAGA.Skill.${check}`) }),
    ...limitParts(activation),
    onlyPart(activation.when),
    handler !== "none" && rulePart(localize(`SAGA.Handler.${handler}`), name || item.name),
  ]);
  const comes = resultLines(results).join(" · ");
  return comes ? `${how}: ${comes}` : how;
}
