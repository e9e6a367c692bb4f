import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { readBonus } from "../../../src/rules/core/bonuses.ts";
import { RULESETS } from "../../../tools/build/stored-types.ts";

const rulesetOf = (id) => RULESETS.find((each) => each.id === id);

/** A blank character of the game, with a bonus under each of these keys. */
function derived(ruleset, bonuses = {}) {
  const [{ schema }] = Object.values(ruleset.actorTypes);
  const activeEffects = Object.entries(bonuses).map(([key, value]) => ({
    id: key,
    name: "Charm",
    key,
    value,
  }));
  const source = { ...v.parse(schema, {}), activeEffects };
  const stats = ruleset.derive(source, [], v.parse(ruleset.settingsSchema, {}));
  return { stats, data: ruleset.rollData(stats, source) };
}

const at = (data, path) => path.split(".").reduce((each, key) => each[key], data);

describe("a key under system.bonuses", () => {
  test.each([
    ["saga", "reflex", "reflex", 2, "will"],
    ["saga", "defenses", "will", 2, "speed"],
    ["saga", "fortitude", "threshold", 2, "reflex"],
    ["saga", "skills.stealth", "skills.stealth", 2, "skills.climb"],
    ["saga", "initiative", "initiative", 2, "skills.climb"],
    ["saga", "abilities.str", "abilities.str.mod", 1, "abilities.dex.mod"],
    ["saga-fantasy", "abilities.dex", "reflex", 2, "will"],
    ["saga-fantasy", "skills.initiative", "initiative", 2, "reflex"],
    ["sw5e", "armorClass", "armorClass", 2, "saves.dex"],
    ["sw5e", "save.dex", "saves.dex", 2, "saves.str"],
    ["swurpg", "abilities.dex", "armorClass", 1, "saves.str"],
    ["swurpg", "speed", "speed", 2, "initiative"],
  ])("in %s, 2 on %s raises @%s by %i, and not @%s", (id, key, raised, by, other) => {
    const [plain, affected] = [
      derived(rulesetOf(id)).data,
      derived(rulesetOf(id), { [key]: 2 }).data,
    ];
    expect([raised, other].map((path) => at(affected, path) - at(plain, path))).toEqual([by, 0]);
  });

  test("in D6, pips on an attribute reach its skills, and those on a skill only that", () => {
    const { data } = derived(rulesetOf("d6"), { "attributes.dexterity": 3, "skills.blaster": 2 });
    expect([data.skills.blaster, data.skills.dodge, data.attributes.strength]).toEqual([
      "3d6 + 2",
      "3d6 + 0",
      "2d6 + 0",
    ]);
  });

  test.each(["saga", "saga-fantasy", "sw5e", "swurpg"])(
    "in %s, a melee bonus is a named term of a punch, and a ranged one is not",
    (id) => {
      const { attacks } = derived(rulesetOf(id), {
        meleeAttack: 2,
        rangedAttack: 4,
        damage: 1,
      }).stats;
      const charms = ({ terms }) =>
        terms.filter(({ label }) => label.args?.words === "Charm").map(({ value }) => value);
      expect([charms(attacks.at(-1).toHit), charms(attacks.at(-1).damage)]).toEqual([[2], [1]]);
    },
  );

  test.each(RULESETS)("in $id, every key changes something", (ruleset) => {
    const numbers = (bonuses) =>
      JSON.stringify(derived(ruleset, bonuses).stats, (key, value) =>
        key === "activeEffects" ? null : value,
      );
    // A blank character has no ranged weapon and no power.
    const keys = Object.keys(ruleset.bonusKeys.names).filter(
      (key) => !/^ranged|^saveDc$/.test(key),
    );
    const plain = numbers({});
    expect(keys.filter((key) => numbers({ [key]: 2 }) === plain)).toEqual([]);
  });
});

describe("a change of an effect", () => {
  const read = (id, key, value, type = "add") =>
    readBonus(rulesetOf(id).bonusKeys, { key, value, type });

  test.each([
    ["saga", " SYSTEM.bonuses.Damage ", "+ 2", "add", 2],
    ["saga", "system.bonuses.damage", "−3", "add", -3],
    ["sw5e", "system.bonuses.damage", "2", "subtract", -2],
    ["d6", "system.bonuses.damage", "+1d+2", "add", 5],
    ["d6", "system.bonuses.damage", "-1D", "add", -3],
  ])("in %s, %j with %j to %s is %i", (id, key, value, type, wanted) => {
    expect(read(id, key, value, type)).toEqual({ key: "damage", value: wanted });
  });

  test.each([
    ["system.bonuses.armorClass", "2", "add", "unknownKey"],
    ["system.bonuses.constructor", "2", "add", "unknownKey"],
    ["system.bonuses.will", "2", "override", "onlyAdds"],
    ...["", "two", "1d6", "1.5", "@level", "1000"].map((value) => [
      "system.bonuses.will",
      value,
      "add",
      "noNumber",
    ]),
  ])("%s with %j to %s is refused: %s", (key, value, type, why) => {
    expect(() => read("saga", key, value, type)).toThrow(`BB.Effect.${why}`);
  });

  test("is left alone if it is for Foundry or a module", () => {
    expect(read("saga", "flags.some-module.glow", "blue", "override")).toBeNull();
  });
});
