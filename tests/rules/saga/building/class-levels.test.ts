import { expect, test } from "vitest";
import { takeBack, withLevelsDownTo } from "../../../../src/rules/saga/building/finish.ts";
import { refusalOfItems } from "../../../../src/rules/saga/model/class-levels.ts";
import { entry } from "../content.ts";
import { addressesIn, ready } from "../gear/ready.ts";
import { character, first, itemOf, level, levels, listed, owned, statsOf } from "./workshop.ts";

/** Soldier 3, then Scout 1 with the increases of level 4, then Soldier 4. */
const soldier = levels(first({ class: "soldier" }), 2, { class: "soldier" });
const veteran = level(level(soldier, { class: "scout" }), { class: "soldier" });

const withLevels = ({ items }, key, count) =>
  items.flatMap((item) => {
    if (item.type !== "class" || item.system.key !== key) return item;
    return count > 0 ? { ...item, system: { ...item.system, levels: count } } : [];
  });
const refusal = (who, items) => refusalOfItems(who.creature, who.items, items)?.key ?? null;

test.each([
  ["deleting a class", withLevels(veteran, "scout", 0)],
  ["typing fewer levels", withLevels(veteran, "soldier", 2)],
  ["typing more levels", withLevels(veteran, "soldier", 9)],
  ["adding a class", [...veteran.items, listed("class", "noble")]],
  ["swapping a class", [...withLevels(veteran, "scout", 0), listed("class", "noble")]],
])("%s by hand is refused for a built character", (_, items) => {
  expect(refusal(veteran, items)).toBe("SAGA.Build.levelsAreBuilt");
});

test("any other item can be changed by hand, and so can the levels of a typed character", () => {
  const classes = veteran.items.filter(({ type }) => type === "class");
  expect(refusal(veteran, classes)).toBeNull();
  const typed = character({ items: [entry("classes/soldier", { levels: 3 })] });
  expect(refusal(typed, withLevels(typed, "soldier", 5))).toBeNull();
});

test("losing a class takes back its levels and all later ones, with their hit points and increases", () => {
  const after = withLevelsDownTo(veteran, listed("class", "scout"), 0);
  expect(after).toEqual(soldier);
  // 30 at the first level, 4 at each of two more, and nothing for a Zabrak's Constitution of 10.
  expect([statsOf(after).hitPoints.total, statsOf(after).scores.str.total]).toEqual([38, 10]);
});

test("levels that were typed before the builder's can be lowered too", () => {
  const typed = character({ items: [entry("classes/soldier", { levels: 3 })] });
  const after = withLevelsDownTo(level(typed, { class: "scout" }), listed("class", "soldier"), 2);
  expect([after.creature.history, statsOf(after).level.total]).toEqual([[], 2]);
});

test("a character whose classes no longer match its history loses no level, and can be put right", () => {
  const changed = { ...veteran, items: withLevels(veteran, "soldier", 2) };
  expect(() => takeBack(changed)).toThrow("levelsDiffer");
  expect(refusal(changed, veteran.items)).toBeNull();
});

test.each(addressesIn("heroes"))(
  "%s derives its hit points, and can take back each level",
  (address) => {
    const hero = character(ready(address));
    const tough = { ...hero, items: [...hero.items, itemOf(entry("feats/toughness"))] };
    expect(statsOf(tough).hitPoints.total).toBe(hero.creature.hp.max + 3);

    const second = takeBack(hero);
    expect([statsOf(second).level.total, owned(second, "talent").length]).toEqual([2, 1]);
    const blank = takeBack(takeBack(second));
    expect(["class", "feat", "talent", "power"].flatMap((type) => owned(blank, type))).toEqual([]);
  },
);

test("the ready Jedi has Force powers", () => {
  expect(owned(character(ready("heroes/jedi")), "power")).toEqual(["battle-strike", "force-slam"]);
});
