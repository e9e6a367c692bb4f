import { describe, expect, test } from "vitest";
import { dummy, sagaFight, scores, sword } from "../cast.ts";
import { entry } from "../content.ts";
import { attackWith, statsWith } from "./owner.ts";
import { addressesIn } from "./ready.ts";

const duel = (weapon, foe = {}, more = {}) =>
  sagaFight({ owner: { items: [{ ...weapon, familiar: true }], ...more }, foe: dummy(foe) });

describe("weapons", () => {
  test.each([
    ["Bowcaster", entry("weapons/bowcaster"), 0],
    ["Sporting blaster pistol", entry("weapons/sporting-blaster-pistol"), 0],
    ["Sporting blaster rifle", entry("weapons/sporting-blaster-rifle"), 0],
    ["Blaster pistol", entry("weapons/blaster-pistol"), -2],
  ])("%s at short range, and −5 at medium", (_, weapon, penalty) => {
    const shoot = (range) =>
      duel(weapon, { reflex: 30 })
        .act("owner", "attack", { using: weapon.id, at: "foe", with: { range }, dice: [10] })
        .total("attack");

    expect([shoot("short"), shoot("medium")]).toEqual([10 + penalty, 5]);
  });

  test("the inaccurate weapons, and no others, have no long range", () => {
    const short = addressesIn("weapons")
      .map((address) => entry(address))
      .filter(({ range }) => range.long === 0);

    expect(short.map(({ key }) => key)).toEqual([
      "blaster-cannon",
      "blaster-carbine",
      "grenade-launcher",
      "heavy-blaster-pistol",
      "heavy-blaster-rifle",
      "hold-out-blaster",
      "net",
      "thermal-detonator",
    ]);
  });

  test.each([
    ["Bow", entry("weapons/bow"), 3],
    ["Sling", entry("weapons/sling"), 3],
    ["Energy ball", entry("weapons/energy-ball"), 0],
  ])("%s, in the hands of someone with Strength 16", (_, weapon, bonus) => {
    expect(
      attackWith(statsWith([weapon], { abilities: { str: 16 } }), weapon.id).damage.total,
    ).toBe(bonus);
  });

  test("Stun gauntlet: its wearer's unarmed damage and 1, as stun", () => {
    const stats = statsWith([entry("weapons/stun-gauntlet"), entry("feats/martial-arts-i")]);

    expect(attackWith(stats, "stun-gauntlet")).toMatchObject({
      dice: "1d6",
      damage: { total: 1 },
      grip: { stun: true },
    });
  });

  test("Net: a hit grabs and does no damage", () => {
    const fight = duel(entry("weapons/net"));

    fight.act("owner", "attack", { using: "net", at: "foe", dice: [15] });

    expect(fight.state("foe")).toMatchObject({ hp: { value: 100 }, timed: [{ kind: "grabbed" }] });
  });

  describe.each([
    ["spear", entry("weapons/amphistaff-spear")],
    ["whip", entry("weapons/amphistaff-whip")],
  ])("Amphistaff (%s)", (_, weapon) => {
    test.each([
      ["beats Fortitude poisons", 16, "living", 1],
      ["falls short of Fortitude does not poison", 12, "living", 0],
      ["beats a droid's Fortitude does not poison", 16, "droid", 0],
    ])("a hit that %s", (_, face, nature, steps) => {
      const fight = duel(weapon, { nature, abilities: scores({ con: 4, str: 4 }) });

      fight.act("owner", "attack", { using: weapon.id, at: "foe", dice: [face, 3] });

      expect(fight.state("foe")).toMatchObject({ hp: { value: 97 }, step: steps });
      expect(fight.state("foe").persistent).toHaveLength(steps);
    });
  });
});

describe("armor and equipment", () => {
  test("Jet pack: a charge gives a fly speed of 6, until there are none", () => {
    const items = [entry("equipment/jet-pack", { charges: { value: 1, max: 10 } })];
    const fight = sagaFight({ owner: { items, abilities: { str: 14 } }, foe: {} }).begin({
      owner: 20,
      foe: 10,
    });
    const fire = { using: "jet-pack:0" };

    fight.act("owner", "useFeature", fire);

    expect(fight.stats("owner").speeds.fly.total).toBe(6);
    expect(fight.item("owner", "jet-pack").charges.value).toBe(0);
    fight.nextTurn();
    fight.nextTurn();
    expect(fight.stats("owner").speeds.fly.total).toBe(0);
    expect(fight.violations("owner", "useFeature", fire)).toHaveLength(1);
  });

  test("Hold-out blaster: +5 on the one Stealth check that hides it", () => {
    const fight = sagaFight({
      owner: { items: [entry("weapons/hold-out-blaster", { equipped: false })] },
    });
    const stealth = () =>
      fight.act("owner", "skillCheck", { using: "stealth", dice: [10] }).total("check");

    fight.act("owner", "useFeature", { using: "hold-out-blaster:0" });

    expect([stealth(), stealth()]).toEqual([15, 10]);
  });

  test("Combat gloves add 1 to unarmed damage alone, while they are worn", () => {
    const damage = (equipped) =>
      statsWith([sword(), entry("equipment/combat-gloves", { equipped })]).attacks.map(
        (attack) => attack.damage.total,
      );

    expect([damage(true), damage(false)]).toEqual([
      [0, 1],
      [0, 0],
    ]);
  });

  test("Stormtrooper armor sharpens Perception and sees in low light, for a trained wearer", () => {
    const senses = (more, proficiencies) => {
      const { skills, vision } = statsWith([entry("armor/stormtrooper-armor", more)], {
        proficiencies,
      });
      return [skills.perception.total, vision];
    };

    expect(senses({}, ["lightArmor"])).toEqual([2, "lowLight"]);
    expect(senses({ equipped: false }, ["lightArmor"])).toEqual([0, "normal"]);
    expect(senses({}, [])[0]).toBe(0);
  });

  test("Corellian powersuit adds 2 to a trained wearer's Strength", () => {
    const strength = (proficiencies) =>
      statsWith([entry("armor/corellian-powersuit")], { proficiencies }).scores.str.total;

    expect([strength(["mediumArmor"]), strength([])]).toEqual([12, 10]);
  });
});
