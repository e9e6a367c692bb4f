import { describe, expect, test } from "vitest";
import { dummy, levels, sagaFight, scores, sword } from "../cast.ts";
import { entry } from "../content.ts";
import { attackWith, defensesOf, statsWith } from "./owner.ts";

const BATTLE_ARMOR = entry("armor/battle-armor");
const ARMORED_DEFENSE = entry("talents/armored-defense");
const TRAINED = { proficiencies: ["lightArmor", "mediumArmor"] };

describe("armor", () => {
  const reflex = (level, talents, more = TRAINED) =>
    statsWith([levels(level), BATTLE_ARMOR, ...talents], more).reflex.total;

  test.each([
    ["light", entry("feats/armor-proficiency-light"), entry("armor/stormtrooper-armor"), -2, 2],
    ["medium", entry("feats/armor-proficiency-medium"), BATTLE_ARMOR, -5, 2],
    ["heavy", entry("feats/armor-proficiency-heavy"), entry("armor/heavy-battle-armor"), -10, 4],
  ])(
    "Armor Proficiency (%s) lifts the penalty and gives the equipment bonus",
    (_, feat, suit, penalty, bonus) => {
      const numbers = (items) => {
        const stats = statsWith([suit, ...items], {}, { countLoad: false });
        return [
          attackWith(stats, "unarmed").toHit.total,
          stats.skills.climb.total,
          stats.fortitude.total,
        ];
      };

      expect(numbers([])).toEqual([penalty, penalty, 10]);
      expect(numbers([feat])).toEqual([0, 0, 10 + bonus]);
    },
  );

  test("an untrained wearer keeps the armor's bonus to Reflex", () => {
    expect(statsWith([entry("armor/stormtrooper-armor")]).reflex.total).toBe(16);
  });

  test("Armored Defense keeps the better of heroic level and armor, for a trained wearer", () => {
    expect(reflex(12, [])).toBe(18);
    expect(reflex(12, [ARMORED_DEFENSE])).toBe(22);
    expect(reflex(3, [ARMORED_DEFENSE])).toBe(18);
    expect(reflex(12, [ARMORED_DEFENSE], {})).toBe(18);
  });

  test("Improved Armored Defense adds half the armor to heroic level", () => {
    const talents = [ARMORED_DEFENSE, entry("talents/improved-armored-defense")];

    expect([reflex(3, talents), reflex(6, talents)]).toEqual([18, 10 + 6 + 4]);
  });

  test("Armor Mastery lets one more point of Dexterity count", () => {
    const nimble = { abilities: scores({ dex: 5 }) };
    const talents = [entry("talents/armor-mastery")];

    expect(reflex(1, talents, { ...nimble, ...TRAINED })).toBe(18 + 3);
    expect(reflex(1, talents, nimble)).toBe(18 + 2);
  });

  test("Second Skin adds 1 to both of the armor's bonuses", () => {
    const talent = entry("talents/second-skin");

    expect(defensesOf(statsWith([BATTLE_ARMOR, talent], TRAINED))).toEqual([19, 13, 10]);
    expect(defensesOf(statsWith([talent], TRAINED))).toEqual([10, 10, 10]);
  });

  test("Juggernaut keeps a trained wearer's speed", () => {
    const items = [BATTLE_ARMOR, entry("talents/juggernaut")];
    const speeds = [
      statsWith([BATTLE_ARMOR], TRAINED),
      statsWith(items, TRAINED),
      statsWith(items),
    ];

    expect(speeds.map(({ speeds }) => speeds.land.total)).toEqual([4, 6, 4]);
  });
});

describe("hit points", () => {
  const history = [{ hitPoints: 30 }, { hitPoints: 7 }, { hitPoints: 1 }];
  const hitPoints = (con, items = [], more = {}) =>
    statsWith([levels(3), ...items], { history, abilities: scores({ con }), ...more }).hitPoints
      .total;

  test("each level adds its die and Constitution, and at least 1", () => {
    expect([hitPoints(2), hitPoints(-2)]).toEqual([38 + 6, 28 + 5 + 1]);
  });

  test("Toughness adds one for each level", () => {
    expect(hitPoints(0, [entry("feats/toughness")])).toBe(38 + 3);
  });

  test("an ability increase counts for past levels too", () => {
    const raised = [...history, { hitPoints: 4, increases: ["con", "str"] }];

    expect(hitPoints(0, [], { history: raised, abilities: { con: 11 } })).toBe(42 + 4);
  });

  test("without levels from the builder they are as typed", () => {
    expect(hitPoints(2, [], { history: [], hp: { value: 17, max: 17 } })).toBe(17);
  });
});

test("Improved Defenses adds 1 to each defense", () => {
  expect(defensesOf(statsWith([entry("feats/improved-defenses")]))).toEqual([11, 11, 11]);
});

test("Improved Damage Threshold adds 5 each time", () => {
  const feat = entry("feats/improved-damage-threshold");

  expect(statsWith([feat]).threshold.total).toBe(15);
  expect(statsWith([feat, { ...feat, id: "again" }]).threshold.total).toBe(20);
});

test.each([
  ["Extra Second Wind", entry("feats/extra-second-wind")],
  ["Tough as Nails", entry("talents/tough-as-nails")],
])("%s gives one more second wind a day, even to someone nonheroic", (_, item) => {
  expect(statsWith([levels(1), item]).secondWindsPerDay).toBe(2);
  expect(statsWith([levels(1, { heroic: false }), item]).secondWindsPerDay).toBe(1);
});

test("Martial Arts I, II and III each raise the unarmed die and give +1 dodge", () => {
  const feats = [
    entry("feats/martial-arts-i"),
    entry("feats/martial-arts-ii"),
    entry("feats/martial-arts-iii"),
  ];
  const ranks = [1, 2, 3].map((count) => statsWith(feats.slice(0, count)));

  expect(ranks.map((stats) => attackWith(stats, "unarmed").dice)).toEqual(["1d6", "1d8", "1d10"]);
  expect(ranks.map(({ reflex }) => reflex.total)).toEqual([11, 12, 13]);
  expect(ranks[2].flatFooted.total).toBe(10);
});

test("Long Stride adds 2 squares in light armor or none", () => {
  const speed = (...worn) => statsWith([entry("talents/long-stride"), ...worn]).speeds.land.total;

  expect([speed(), speed(entry("armor/combat-jumpsuit")), speed(BATTLE_ARMOR)]).toEqual([8, 8, 4]);
});

test("Expert Grappler adds 2 to grapple checks", () => {
  expect(statsWith([entry("talents/expert-grappler")]).grapple.total).toBe(2);
});

test("Weapon Proficiency lifts the −5 from its own group alone", () => {
  const feat = entry("feats/weapon-proficiency", { weaponGroup: "rifles" });
  const { attacks } = statsWith([
    entry("weapons/blaster-rifle"),
    entry("weapons/blaster-pistol"),
    feat,
  ]);

  expect(attacks.map(({ toHit }) => toHit.total)).toEqual([0, -5, 0]);
});

test("Exotic Weapon Proficiency lifts it from its one weapon", () => {
  const feat = entry("feats/exotic-weapon-proficiency", {
    subject: { key: "bowcaster", name: "Bowcaster" },
  });
  const { attacks } = statsWith([entry("weapons/bowcaster"), entry("weapons/flamethrower"), feat]);

  expect(attacks.map(({ toHit }) => toHit.total)).toEqual([0, -5, 0]);
});

test.each([
  [1, 0],
  [2, 1],
  [7, 3],
])("an Elite Trooper of level %i takes %i less from a hit", (count, less) => {
  const trooper = dummy({ items: [entry("classes/elite-trooper", { levels: count })] });
  const fight = sagaFight({ foe: { items: [sword()] }, trooper });

  const card = fight.act("foe", "attack", { using: "sword", at: "trooper", dice: [15, 9] });
  if (card.offers.length > 0) card.answer("decline");

  expect(fight.state("trooper").hp.value).toBe(100 - 9 + less);
});

// prettier-ignore
test.each([
  ["Jedi",            entry("classes/jedi"),            4, [1, 1, 1]],
  ["Noble",           entry("classes/noble"),           3, [1, 0, 2]],
  ["Scoundrel",       entry("classes/scoundrel"),       3, [2, 0, 1]],
  ["Scout",           entry("classes/scout"),           3, [2, 1, 0]],
  ["Soldier",         entry("classes/soldier"),         4, [1, 2, 0]],
  ["Ace Pilot",       entry("classes/ace-pilot"),       3, [4, 2, 0]],
  ["Bounty Hunter",   entry("classes/bounty-hunter"),   4, [4, 2, 0]],
  ["Crime Lord",      entry("classes/crime-lord"),      3, [2, 0, 4]],
  ["Elite Trooper",   entry("classes/elite-trooper"),   4, [2, 4, 0]],
  ["Force Adept",     entry("classes/force-adept"),     3, [2, 2, 4]],
  ["Force Disciple",  entry("classes/force-disciple"),  3, [3, 3, 6]],
  ["Gunslinger",      entry("classes/gunslinger"),      4, [4, 0, 2]],
  ["Jedi Knight",     entry("classes/jedi-knight"),     4, [2, 2, 2]],
  ["Jedi Master",     entry("classes/jedi-master"),     4, [3, 3, 3]],
  ["Officer",         entry("classes/officer"),         4, [2, 0, 4]],
  ["Sith Apprentice", entry("classes/sith-apprentice"), 4, [2, 2, 2]],
  ["Sith Lord",       entry("classes/sith-lord"),       4, [3, 3, 3]],
  ["Nonheroic",       entry("classes/nonheroic"),       3, [-4, -4, -4]],
  ["Beast",           entry("classes/beast"),           3, [-4, -4, -4]],
])("%s, at level 4: base attack, and defenses as they differ from 14", (_, taken, baseAttack, bonuses) => {
  const stats = statsWith([{ ...taken, levels: 4 }]);

  expect(stats.baseAttack.total).toBe(baseAttack);
  expect(defensesOf(stats)).toEqual(bonuses.map((bonus) => 14 + bonus));
});
