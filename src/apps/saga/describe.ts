import { localize } from "../../host/localize.ts";
import { signed } from "../../rules/core/text.ts";
import type { Activation } from "../../rules/saga/model/activation.ts";
import type { ItemEffect } from "../../rules/saga/model/effects.ts";
import type { Reroll } from "../../rules/saga/model/item-effects.ts";
import {
  hasEffects,
  isPicked,
  type ItemOf,
  type ItemWithEffects,
  type SagaItem,
} from "../../rules/saga/model/items.ts";
import type { PowerHandler } from "../../rules/saga/model/power.ts";
import type { Result, Usage } from "../../rules/saga/model/usage.ts";

type Part = string | false;

/** With these, the margin does something other than move the target along the track. */
const OWN_MARGINS: PowerHandler[] = ["mindTrick", "rebuke", "thrust"];

/** What the system does for an item, one line for each thing, read from the item's own data. */
export function describe(item: SagaItem): string[] {
  if (item.type === "power") return powerLines(item);
  if (!hasEffects(item)) return [];
  const { effects, traits, proficiencies, rerolls, activations } = item.system;
  const given = named("SAGA.Trait", traits);
  const kept =
    isPicked(item) &&
    item.system.asks === "nothing" &&
    item.system.weaponGroup !== "any" &&
    item.system.weaponGroup;
  return [
    basics(item),
    ...effects.map(effectLine),
    // "Cleave gives Cleave" would say nothing.
    traits.length > 0 && given !== item.name && phrase("traits", { list: given }),
    kept && phrase("keptTo", { group: localize(`SAGA.WeaponGroup.${kept}`) }),
    proficiencies.length > 0 &&
      phrase("proficient", { list: named("SAGA.Proficiency", proficiencies) }),
    ...knackLines(item),
    ...rerolls.map(rerollLine),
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
      ...effects.map(effectLine),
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

function costOf({ cost }: Usage): string {
  return phrase(cost === "reaction" ? "reaction" : "cost", { cost: localize(`SAGA.Cost.${cost}`) });
}

function stepsPart(steps: number): Part {
  return steps !== 0 && phrase(steps > 0 ? "down" : "up", { steps: Math.abs(steps) });
}

function phrase(key: string, args: Record<string, string | number> = {}): string {
  return localize(`SAGA.Describe.${key}`, args);
}

function named(labels: string, values: string[]): string {
  return values.map((value) => localize(`${labels}.${value}`)).join(", ");
}

/** The main thing, then in brackets whatever narrows it. */
function qualified(main: string, parts: Part[]): string {
  const details = parts.filter(Boolean).join("; ");
  return details ? phrase("qualified", { main, details }) : main;
}

function effectLine({
  target,
  value,
  type,
  when,
  scale,
  while: states = [],
}: Omit<ItemEffect, "while"> & Partial<ItemEffect>): string {
  const only = [named("SAGA.Fact", when), named("SAGA.State", states)].filter(Boolean).join(", ");
  return qualified(`${localize(`SAGA.EffectTarget.${target}`)} ${signed(value)}`, [
    type !== "untyped" && localize(`SAGA.BonusType.${type}`),
    scale !== "fixed" && localize(`SAGA.Scale.${scale}`),
    only && phrase("only", { list: only }),
  ]);
}

function knackLines(item: ItemWithEffects): string[] {
  const chosen = isPicked(item) && item.system.skill !== "none" ? item.system.skill : "chosen";
  return item.system.knacks.map(
    ({ kind, skill }) =>
      `${localize(`SAGA.Knack.${kind}`)} ${localize(`SAGA.Skill.${skill === "chosen" ? chosen : skill}`)}`,
  );
}

function limitParts({ per, uses, costsForcePoint }: Reroll | Activation): Part[] {
  return [
    per !== "always" && phrase(`per_${per}`, { uses }),
    costsForcePoint && phrase("forcePoint"),
  ];
}

function rerollLine(reroll: Reroll): string {
  return qualified(phrase("reroll", { roll: localize(`SAGA.EffectTarget.${reroll.roll}`) }), [
    reroll.use !== "any" && localize(`SAGA.SkillUse.${reroll.use}`),
    phrase(reroll.keepsBest ? "keepsBest" : "keepsSecond"),
    ...limitParts(reroll),
  ]);
}

function usageParts({ who, range, against, halfOnMiss, descriptors }: Usage): Part[] {
  return [
    who !== "self" && localize(`SAGA.Audience.${who}`),
    who !== "self" && range > 0 && phrase("range", { range }),
    against !== "none" && phrase("against", { defense: localize(`SAGA.Against.${against}`) }),
    against !== "none" && halfOnMiss && phrase("halfOnMiss"),
    named("SAGA.Descriptor", descriptors),
  ];
}

function activationLine(activation: Activation, item: ItemWithEffects): string {
  const { name, check, fromLevel, results, handler } = activation;
  const how = qualified(name || costOf(activation), [
    name && costOf(activation),
    item.type === "class" && fromLevel > 1 && phrase("fromLevel", { level: fromLevel }),
    ...usageParts(activation),
    check !== "none" && phrase("check", { skill: localize(`SAGA.Skill.${check}`) }),
    ...limitParts(activation),
    handler !== "none" && rulePart(localize(`SAGA.Handler.${handler}`), name || item.name),
  ]);
  const comes = resultLines(results).join(" · ");
  return comes ? `${how}: ${comes}` : how;
}

/** A line for each result. What they all have in common comes once, after them. */
function resultLines(results: Result[]): string[] {
  const [first = "", ...others] = results.map(asideOf);
  const common = others.length > 0 && others.every((aside) => aside === first);
  const lines = results.map((result) => {
    const what = dashed(changesOf(result), !common && asideOf(result));
    const { difficulty } = result;
    return what && difficulty > 0 ? phrase("tier", { difficulty, what }) : what;
  });
  return [...lines, common ? first : ""].filter(Boolean);
}

function changesOf(result: Result): string {
  const { damage, damageType, steps, healsPerLevel, effects, traits } = result;
  return [
    damage &&
      qualified(phrase("damage", { damage }), [
        damageType !== "untyped" && localize(`SAGA.DamageType.${damageType}`),
      ]),
    stepsPart(steps),
    result.prone && phrase("prone"),
    healsPerLevel > 0 && phrase("heals", { amount: healsPerLevel }),
    ...effects.map(effectLine),
    named("SAGA.Trait", traits),
  ]
    .filter(Boolean)
    .join(", ");
}

/** How long a result lasts, and what its card says. */
function asideOf({ effects, traits, lasts, spentBy, says }: Result): string {
  const span = localize(`SAGA.Lasts.${lasts}`);
  const until = spentBy === "nothing" ? span : phrase(`spentBy_${spentBy}`, { span });
  return dashed(effects.length + traits.length > 0 && until, says);
}

function dashed(...parts: Part[]): string {
  return parts.filter(Boolean).join(" – ");
}
