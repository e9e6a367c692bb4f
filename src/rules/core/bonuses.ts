import * as v from "valibot";
import { pipsOf } from "./die-codes.ts";
import type { Modifier } from "./modifiers.ts";
import type { Options } from "./schema.ts";
import { text, type Text, UserError, verbatim } from "./text.ts";

/** What one change of an Active Effect adds to the number that `key` names. */
export const bonusSchema = v.object({
  id: v.string(),
  name: v.string(),
  key: v.string(),
  value: v.number(),
});
export type Bonus = v.InferOutput<typeof bonusSchema>;

/** These come with an actor's stored data, but are no part of it. */
export interface UnderEffects {
  activeEffects?: Bonus[] | undefined;
}

/** The keys that a game reads under `system.bonuses`, each with its name. */
export interface BonusKeys {
  names: Record<string, Text>;
  /** A value is a die code, or a number of pips. */
  inDice?: boolean;
}

export interface EffectChange {
  key: string;
  /** As v14 names it, such as "add". */
  type: string;
  value: string;
}

const PREFIX = "system.bonuses.";
/** These are for Foundry itself, or for a module. */
const OTHERS_KEYS = /^(name$|img$|(flags|token|macro|ATL)\.)/;
const LARGEST = 999;

export function bonusesTo({ activeEffects = [] }: UnderEffects, ...keys: string[]): Modifier[] {
  return activeEffects
    .filter(({ key }) => keys.includes(key))
    .map(({ id, name, value }) => ({ id, label: verbatim(name), value }));
}

/** Null for a change that is none of the rules' business. Throws if it is, and cannot be used. */
export function readBonus(
  { names, inDice }: BonusKeys,
  change: EffectChange,
): Pick<Bonus, "key" | "value"> | null {
  const typed = change.key.trim();
  if (typed === "" || OTHERS_KEYS.test(typed)) return null;
  const key = Object.keys(names).find(
    (each) => (PREFIX + each).toLowerCase() === typed.toLowerCase(),
  );
  if (!key) throw new UserError("BB.Effect.unknownKey", { key: typed.slice(0, 80) });
  if (change.type !== "add" && change.type !== "subtract")
    throw new UserError("BB.Effect.onlyAdds", { name: names[key] ?? key });

  const [, sign, digits = ""] = /^([-−–]?)\+?(.*)$/.exec(change.value.replace(/\s/g, "")) ?? [];
  const size = /^\d+$/.test(digits) ? Number(digits) : inDice ? pipsOf(digits) : null;
  if (size === null || size > LARGEST) {
    const args = { value: change.value.slice(0, 40), most: LARGEST };
    throw new UserError(inDice ? "BB.Effect.noCode" : "BB.Effect.noNumber", args);
  }
  return { key, value: !sign === (change.type === "add") ? size : -size };
}

/** Keys that are named under `BB.Bonus`, since several games have them. */
export function commonKeys(...keys: string[]): BonusKeys["names"] {
  return Object.fromEntries(keys.map((key) => [key, text(`BB.Bonus.${key.replace(".", "_")}`)]));
}

export const ATTACK_KEYS = [
  "attack",
  "meleeAttack",
  "rangedAttack",
  "damage",
  "meleeDamage",
  "rangedDamage",
];

export function attackKeys(part: "attack" | "damage", melee: boolean): string[] {
  return [part, `${melee ? "melee" : "ranged"}${part === "attack" ? "Attack" : "Damage"}`];
}

/** A key for each of the options, such as `skills.stealth`. */
export function keysUnder(group: string, { labels, values }: Options<string>): BonusKeys["names"] {
  return Object.fromEntries(values.map((id) => [`${group}.${id}`, text(`${labels}.${id}`)]));
}
