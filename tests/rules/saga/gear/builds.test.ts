import { describe, expect, test } from "vitest";
import { total } from "../../../../src/rules/core/records.ts";
import { sagaFight } from "../cast.ts";
import { addressesIn, ready } from "./ready.ts";

// The rules of building are written out again here, so that the ready builds are held to the book.

const POINT_COST = { 8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 6, 15: 8, 16: 10, 17: 13, 18: 16 };
const FORCE_TREES = ["alter", "control", "dark-side", "sense", "dathomiri-witch"];
const DROID_HIT_POINTS = { large: 10, huge: 20 };
const half = (number) => Math.floor(number / 2);
const choiceOf = ({ weaponGroup, skill, subject }) =>
  subject.key || (skill === "none" ? weaponGroup : skill);

describe.each([...addressesIn("heroes"), ...addressesIn("opponents")])("%s", (address) => {
  const actor = ready(address);
  const stats = sagaFight({ actor }).stats("actor");
  const all = (type) => actor.items.filter((item) => item.type === type);
  const count = (key) => actor.items.filter((item) => item.key === key).length;
  const [[species], classes, feats, talents] = ["species", "class", "feat", "talent"].map(all);
  const [first, ...later] = classes;
  const levels = classes.flatMap((each) => Array(each.levels).fill(each));
  const basic = (each) => each.heroic && !each.prestige;
  const isBeast = first.key === "beast";
  const isTrained = (skill) => actor.skills[skill].trained;
  const isGranted = ({ key, choice }, feat) =>
    feat.key === key && (!choice || choice === choiceOf(feat));

  /** What a feat, a talent or a class asks for and this build lacks. */
  function unmet(item) {
    const { requires } = item;
    const ofTrees = talents.filter(({ tree }) =>
      (requires.talents.trees.length ? requires.talents.trees : FORCE_TREES).includes(tree),
    );
    const before = levels.slice(0, item.prestige ? levels.indexOf(item) : undefined);
    const baseAttack = [...new Set(before)].map((each) =>
      Math.floor(each.levels * (each.baseAttack === "full" ? 1 : 0.75)),
    );
    const met = {
      level: before.length >= requires.level,
      baseAttack: total(baseAttack) >= requires.baseAttack,
      abilities: Object.entries(requires.abilities).every(
        ([ability, least]) => stats.scores[ability].total >= least,
      ),
      trained: requires.trained.every(isTrained),
      proficiencies: requires.proficiencies.every((each) => stats.proficiencies.includes(each)),
      has: requires.has.every(count),
      hasForSame: requires.hasForSame.every((key) =>
        feats.some((feat) => isGranted({ key, choice: choiceOf(item) }, feat)),
      ),
      proficient:
        !requires.proficient ||
        [...stats.proficiencies, "natural", "any"].includes(choiceOf(item)) ||
        isTrained(item.skill),
      talents: ofTrees.length >= requires.talents.count,
      techniques: all("technique").length >= requires.techniques,
      force:
        !(requires.forceSensitive || FORCE_TREES.includes(item.tree)) ||
        count("force-sensitivity") > 0,
      darkSide:
        actor.darkSide >= { any: 0, touched: 1, fallen: stats.scores.wis.total }[requires.darkSide],
    };
    return Object.keys(met)
      .filter((what) => !met[what])
      .map((what) => `${item.key}: ${what}`);
  }

  test("has its species or degree, and meets every prerequisite", () => {
    expect(species?.name ?? "Beast").toBe(actor.species);
    expect(species?.nature ?? "living").toBe(actor.nature);
    expect(actor.items.filter(({ requires }) => requires).flatMap(unmet)).toEqual([]);
  });

  test("has the feats that its levels give", () => {
    const startsWith = first.startingFeats.filter(({ key, choice }) => {
      if (key === "linguist") return stats.scores.int.total >= 13;
      if (key === "shake-it-off")
        return actor.nature === "living" && stats.scores.con.total >= 13 && isTrained("endurance");
      return !(
        species?.effects.some(({ trait }) => trait === "primitive") &&
        ["pistols", "rifles"].includes(choice)
      );
    });
    const among = (grants) =>
      feats.filter((feat) => grants.some((grant) => isGranted(grant, feat))).length;
    const starting = first.startingFeatPicks || startsWith.length;
    const bonus = classes.filter(basic).map((each) => half(each.levels));
    const owed = [
      starting,
      1 + Math.floor(levels.length / 3),
      Number(species?.key === "human"),
      species?.feats.length ?? 0,
      later.filter(basic).length,
      ...bonus,
    ];

    expect(feats).toHaveLength(total(owed));
    expect(among(startsWith)).toBeGreaterThanOrEqual(starting);
    for (const each of classes.filter(basic)) {
      const offered = feats.filter(
        (feat) =>
          feat.bonusFor.includes(each.key) ||
          each.bonusFeats.some((grant) => isGranted(grant, feat)),
      );
      expect(offered.length, each.key).toBeGreaterThanOrEqual(half(each.levels));
    }
  });

  test("has the talents, techniques, secrets and powers that they give", () => {
    const owed = (each) =>
      ({ odd: half(each.levels + 1), every: each.levels, none: 0 })[each.talents];
    const extras = (extra, amount) =>
      total(classes.filter((each) => each.extra === extra).map(({ levels }) => amount(levels)));
    const taken = (each) => talents.filter(({ takenIn }) => (takenIn || first.key) === each.key);

    for (const each of classes) {
      expect(taken(each), each.key).toHaveLength(owed(each));
      for (const { tree } of taken(each)) expect([...each.trees, ...FORCE_TREES]).toContain(tree);
    }
    expect(all("technique")).toHaveLength(extras("technique", half));
    expect(all("secret")).toHaveLength(extras("secret", (levels) => levels - 1));
    expect(all("power")).toHaveLength(
      count("force-training") * Math.max(1, 1 + stats.abilities.wis),
    );
  });

  test("is trained in as many class skills as it may be", () => {
    const trained = Object.keys(actor.skills).filter(isTrained);
    const open = classes.flatMap(({ classSkills }) => classSkills);
    if (count("force-sensitivity")) open.push("useTheForce");

    expect(trained).toHaveLength(
      Math.max(1, first.trainedSkills + stats.abilities.int) + Number(species?.key === "human"),
    );
    expect(trained.filter((skill) => !open.includes(skill))).toEqual([]);
  });

  test("has scores that points or the array would give, unless it is a beast", () => {
    const { con, ...others } = actor.abilities;
    const scores = [...Object.values(others), ...(actor.nature === "droid" ? [] : [con])];
    for (let level = 4; level <= levels.length; level += 4) {
      scores.sort((a, b) => b - a);
      scores[0] -= 1;
      if (levels[level - 1].heroic) scores[1] -= 1;
    }

    if (isBeast) {
      expect(actor.abilities.int).toBeLessThanOrEqual(2);
      expect(actor.naturalArmor).toBeLessThanOrEqual(levels.length);
    } else {
      const isDroidArray = scores.toSorted((a, b) => b - a).join() === "15,14,13,12,10";
      const budget = actor.nature === "droid" && !isDroidArray ? 21 : 25;
      expect(total(scores.map((score) => POINT_COST[score]))).toBeLessThanOrEqual(budget);
    }
  });

  test("has hit points that its dice could give, and no more Force Points than a new level", () => {
    const rolled = levels.slice(first.startingHitPoints ? 1 : 0);
    const fixed =
      first.startingHitPoints +
      levels.length * (stats.abilities.con + count("toughness")) +
      (actor.nature === "droid" ? (DROID_HIT_POINTS[actor.size] ?? 0) : 0);
    const base = Math.max(...classes.map(({ forcePoints }) => forcePoints));

    expect(actor.hp.max - fixed).toBeGreaterThanOrEqual(rolled.length);
    expect(actor.hp.max - fixed).toBeLessThanOrEqual(total(rolled.map(({ hitDie }) => hitDie)));
    expect(actor.forcePoints).toBeLessThanOrEqual(base && base + half(levels.length));
    expect(actor.darkSide).toBeLessThanOrEqual(stats.scores.wis.total);
  });

  test("carries a light load, and is trained in its armor and weapons", () => {
    const unskilled = stats.attacks.filter(({ toHit }) =>
      toHit.terms.some(({ id, value }) => id === "notProficient" && value),
    );

    expect(stats.load.burden).toBe("light");
    expect(stats.armorProficient).toBe(true);
    expect(unskilled.map(({ weapon }) => weapon.name)).toEqual([]);
  });
});
