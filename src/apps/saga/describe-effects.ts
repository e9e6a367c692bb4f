import { localize } from "../../host/localize.ts";
import { statementText } from "../../rules/core/predicates.ts";
import { signed } from "../../rules/core/text.ts";
import type { Activation } from "../../rules/saga/model/activation.ts";
import { USUAL } from "../../rules/saga/model/constants.ts";
import { FACTS, type Predicate } from "../../rules/saga/model/facts.ts";
import type { ItemEffect } from "../../rules/saga/model/item-effects.ts";
import { isPicked, type ItemWithEffects } from "../../rules/saga/model/items.ts";
import type { Trigger } from "../../rules/saga/model/trigger.ts";
import type { Result, Usage } from "../../rules/saga/model/usage.ts";

export type Part = string | false;

/** An option with this limit is limited only by base attack. */
const LARGEST_TRADE = 99;

/** One effect in words. `item` is whose it is, for what that was taken for. */
export function effectLine(effect: ItemEffect, item?: ItemWithEffects): string {
  if (effect.kind === "unreadable") return phrase("unreadable");
  const only = "when" in effect && onlyPart(effect.when);
  switch (effect.kind) {
    case "modifier": {
      const { target, value, type, scale, most } = effect;
      return qualified(`${localize(`SAGA.EffectTarget.${target}`)} ${signed(value)}`, [
        type !== "untyped" && localize(`SAGA.BonusType.${type}`),
        scale !== "fixed" && localize(`SAGA.Scale.${scale}`),
        most > 0 && phrase("most", { most }),
        only,
      ]);
    }
    case "option": {
      const { upTo, shots, lasts, effects } = effect;
      const how = qualified(upTo > 0 ? phrase("trade") : phrase("option"), [
        upTo > 0 && upTo < LARGEST_TRADE && phrase("most", { most: upTo }),
        shots > 1 && phrase("shots", { shots }),
        lasts && localize("SAGA.Lasts.nextTurn"),
        only,
      ]);
      return `${how}: ${effects.map((each) => effectLine(each)).join(", ")}`;
    }
    case "suppress": {
      const args = {
        what: localize(`SAGA.Hindrance.${effect.ignores}`),
        leaves: signed(effect.leaves),
      };
      return qualified(phrase(effect.leaves === 0 ? "ignores" : "lessens", args), [only]);
    }
    case "adjust": {
      const { constant, to } = effect;
      return qualified(
        phrase("adjusts", {
          what: localize(`SAGA.Constant.${constant}`),
          to,
          usual: USUAL[constant],
        }),
        [only],
      );
    }
    case "cost":
      return qualified(
        phrase("quicker", {
          action: localize(`SAGA.Action.${effect.action}`),
          cost: localize(`SAGA.Cost.${effect.cost}`),
        }),
        [only],
      );
    case "ability":
      return qualified(
        phrase("ability", {
          target: localize(`SAGA.EffectTarget.${effect.target}`),
          ability: localize(`SAGA.Ability.${effect.ability}`),
        }),
        [only],
      );
    case "grant":
      return qualified(phrase("traits", { list: localize(`SAGA.Trait.${effect.trait}`) }), [only]);
    case "proficiency":
      return phrase("proficient", { list: localize(`SAGA.Proficiency.${effect.proficiency}`) });
    case "skill": {
      const chosen =
        item && isPicked(item) && item.system.skill !== "none" ? item.system.skill : "chosen";
      const skill = localize(`SAGA.Skill.${effect.skill === "chosen" ? chosen : effect.skill}`);
      return qualified(`${localize(`SAGA.Knack.${effect.benefit}`)} ${skill}`, [only]);
    }
    case "reroll":
      return qualified(phrase("reroll", { roll: localize(`SAGA.EffectTarget.${effect.roll}`) }), [
        effect.use !== "any" && localize(`SAGA.SkillUse.${effect.use}`),
        phrase(effect.keepsBest ? "keepsBest" : "keepsSecond"),
        ...limitParts(effect),
        only,
      ]);
    case "trigger": {
      const how = qualified(localize(`SAGA.TriggerEvent.${effect.on}`), [
        only,
        ...usageParts(effect),
        effect.check !== "none" &&
          phrase("check", { skill: localize(`SAGA.Skill.${effect.check}`) }),
        ...limitParts(effect),
      ]);
      return [how, resultLines(effect.results).join(" · ")].filter(Boolean).join(": ");
    }
  }
}

export function onlyPart(when: Predicate): Part {
  const list = when.map((statement) => localize(statementText(statement, FACTS.labels))).join(", ");
  return list && phrase("only", { list });
}

export function costOf({ cost }: Usage): string {
  return phrase(cost === "reaction" ? "reaction" : "cost", { cost: localize(`SAGA.Cost.${cost}`) });
}

export function stepsPart(steps: number): Part {
  return steps !== 0 && phrase(steps > 0 ? "down" : "up", { steps: Math.abs(steps) });
}

export function phrase(key: string, args: Record<string, string | number> = {}): string {
  return localize(`SAGA.Describe.${key}`, args);
}

export function named(labels: string, values: string[]): string {
  return values.map((value) => localize(`${labels}.${value}`)).join(", ");
}

/** The main thing, then in brackets whatever narrows it. */
export function qualified(main: string, parts: Part[]): string {
  const details = parts.filter(Boolean).join("; ");
  return details ? phrase("qualified", { main, details }) : main;
}

export function limitParts({
  per,
  uses,
  costsForcePoint,
}: Pick<Activation, "per" | "uses" | "costsForcePoint">): Part[] {
  return [
    per !== "always" && phrase(`per_${per}`, { uses }),
    costsForcePoint && phrase("forcePoint"),
  ];
}

export function usageParts({
  who,
  range,
  against,
  halfOnMiss = false,
  descriptors,
}: (Trigger & { halfOnMiss?: never }) | Usage): Part[] {
  return [
    who !== "self" && localize(`SAGA.Audience.${who}`),
    who !== "self" && range > 0 && phrase("range", { range }),
    against !== "none" && phrase("against", { defense: localize(`SAGA.Against.${against}`) }),
    against !== "none" && halfOnMiss && phrase("halfOnMiss"),
    named("SAGA.Descriptor", descriptors),
  ];
}

/** A line for each result. What they all have in common comes once, after them. */
export function resultLines(results: Result[]): string[] {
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
  const { damage, damageType, steps, healsPerLevel, extraAction, effects } = result;
  return [
    damage &&
      qualified(phrase("damage", { damage }), [
        damageType !== "untyped" && localize(`SAGA.DamageType.${damageType}`),
      ]),
    stepsPart(steps),
    result.prone && phrase("prone"),
    healsPerLevel > 0 && phrase("heals", { amount: healsPerLevel }),
    result.endsPersistent && phrase("endsPersistent"),
    result.regainsPower !== "none" && localize(`SAGA.Describe.regains_${result.regainsPower}`),
    extraAction !== "none" && phrase("extraAction", { cost: localize(`SAGA.Cost.${extraAction}`) }),
    ...effects.map((each) => effectLine(each)),
  ]
    .filter(Boolean)
    .join(", ");
}

/** How long a result lasts, and what its card says. */
function asideOf({ effects, lasts, tether, spentBy, says }: Result): string {
  const span = localize(`SAGA.Lasts.${lasts}`);
  const until = spentBy === "nothing" ? span : phrase(`spentBy_${spentBy}`, { span });
  return dashed(
    effects.length > 0 && until,
    tether !== "none" && localize(`SAGA.Tether.${tether}`),
    says,
  );
}

function dashed(...parts: Part[]): string {
  return parts.filter(Boolean).join(" – ");
}
