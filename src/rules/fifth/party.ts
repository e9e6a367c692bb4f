import { withoutBonus } from "../core/dice.ts";
import type { Call, PartyRules } from "../core/party/rules.ts";
import { text } from "../core/text.ts";
import { readDamageKind } from "./actions/care.ts";
import { type Creature, isDown } from "./creature.ts";
import { type FifthItem, hasProperty, isKind } from "./items.ts";
import { applyDamage } from "./steps/harm.ts";
import { heal } from "./steps/healing.ts";
import type { Attempt } from "./steps/parts.ts";
import { attemptName } from "./steps/tests.ts";
import { ABILITIES, POOLS, type Terms } from "./terms.ts";
import type { Fifth } from "./types.ts";
import { formFor } from "./words.ts";

export function fifthParty(terms: Terms): PartyRules<Fifth> {
  const rolls = (action: string, kind: Attempt["kind"], names: readonly string[]): Call[] =>
    names.map((name) => ({ action, using: name, label: attemptName({ kind, name }) }));
  return {
    words: { experience: "BB.Party.experience", credits: "BB.Party.credits" },
    glance: ({ system, stats }) => [
      { label: text("FIFTH.Glance.armorClass"), value: stats.armorClass.total },
      { label: text("FIFTH.Glance.passivePerception"), value: stats.passivePerception },
      ...terms.pools
        .filter((pool) => pool !== "hp")
        .map((pool) => ({
          label: text(`${POOLS.labels}.${pool}`),
          value: text("BB.Party.outOf", system[pool]),
        })),
      {
        label: text("FIFTH.Glance.hitDice"),
        value: Math.max(0, system.level - system.hitDice.spent),
      },
    ],
    checks: () => [
      ...rolls("skillCheck", "check", Object.keys(terms.skills)),
      ...rolls("abilityCheck", "check", ABILITIES.values),
      ...rolls("savingThrow", "save", ABILITIES.values),
    ],
    rests: () => [
      // How many Hit Dice to spend is for each player to say.
      {
        action: "shortRest",
        using: "",
        label: text("FIFTH.Action.shortRest"),
        choices: { hitDice: 0 },
      },
      { action: "longRest", using: "", label: text("FIFTH.Action.longRest") },
    ],
    rate: ({ system }) => ({ kind: `FIFTH.Nature.${system.nature}`, challenge: system.level }),
    isOvercome: ({ system }) => isDown(system),
    stowed,
    handsFor,
    isSuit: (item) => isKind(item, "Armor") && item.system.kind !== "shield",
    formFor,
    damageTypes: terms.damageTypes,
    readHarm(form) {
      const { type, critical } = readDamageKind(form, terms);
      return (actor, amount) => [
        applyDamage({ actor, blow: { parts: [{ amount, type }], critical } }),
      ];
    },
    mend: (actor, amount) => [heal({ actor, amount, source: "" })],
  };
}

function stowed(item: FifthItem, giver?: Creature): FifthItem | null {
  if (isKind(item, "Gear")) return item;
  if (isKind(item, "Armor")) return { ...item, system: { ...item.system, equipped: false } };
  if (!isKind(item, "Weapon") || hasProperty(item, "natural")) return null;
  return {
    ...item,
    system: {
      ...item.system,
      equipped: false,
      ...(giver?.printedDamage && {
        damage: withoutBonus(item.system.damage),
        secondDamage: withoutBonus(item.system.secondDamage),
      }),
      multiattack: 0,
      overrides: { attack: null, damage: null },
    },
  };
}

function handsFor(item: FifthItem): number {
  if (isKind(item, "Armor")) return Number(item.system.kind === "shield");
  if (!isKind(item, "Weapon") || hasProperty(item, "natural")) return 0;
  return hasProperty(item, "twoHanded") ? 2 : 1;
}
