import { expect, test } from "vitest";
import { entry } from "../content.ts";
import { blade } from "../maps.ts";
import { bonuses, gun } from "../rounds.ts";
import { bonus, bout, having } from "./bouts.ts";

const PISTOLS = { weaponGroup: "pistols" };

function fullAttack(items, choices, rolls) {
  const fight = bout({ H: { items, overrides: { baseAttack: 8 } } });
  return bonuses(
    fight.act("H", "fullAttack", { at: "F", with: choices, dice: Array(rolls).fill(1) }),
  );
}

test("Dual Weapon Mastery I, II and III take both ends of a +8 weapon from -2 to +3, +6 and +8", () => {
  const feats = [
    entry("feats/dual-weapon-mastery-i"),
    entry("feats/dual-weapon-mastery-ii"),
    entry("feats/dual-weapon-mastery-iii"),
  ];
  const staff = blade({ id: "w", otherEnd: "5" });
  const found = [0, 1, 2, 3].map((count) =>
    fullAttack([staff, ...feats.slice(0, count)], { weapon: "w" }, 2),
  );
  expect(found).toEqual([
    [-2, -2],
    [3, 3],
    [6, 6],
    [8, 8],
  ]);
});

test("Double Attack and Triple Attack each add a roll and a -5, for their group alone", () => {
  const feats = [entry("feats/double-attack", PISTOLS), entry("feats/triple-attack", PISTOLS)];
  const alone = (weapon) => ({ weapon, secondWeapon: "none" });
  expect(fullAttack(feats.slice(0, 1), alone("pistol"), 2)).toEqual([3, 3]);
  expect(fullAttack(feats, alone("pistol"), 3)).toEqual([-2, -2, -2]);
  expect(fullAttack(feats, alone("sword"), 1)).toEqual([8]);
});

test("Weapon Proficiency lifts the -5 for its group", () => {
  const guns = ["rifles", "heavy"].map((group) => gun({ id: group, group, familiar: false }));
  const fight = bout({
    H: having(...guns, entry("feats/weapon-proficiency", { weaponGroup: "rifles" })),
  });
  expect([bonus(fight, "rifles"), bonus(fight, "heavy")]).toEqual([7, 2]);
});

test("Exotic Weapon Proficiency lifts it for one weapon, whatever that is called", () => {
  const taken = entry("feats/exotic-weapon-proficiency", {
    subject: { key: "bowcaster", name: "Bowcaster" },
  });
  const fight = bout({
    H: having(entry("weapons/bowcaster", { name: "Old Faithful" }), entry("weapons/cesta"), taken),
  });
  expect([bonus(fight, "bowcaster"), bonus(fight, "cesta")]).toEqual([7, 2]);
});

test("a Wookiee's bowcaster is a rifle, for proficiency and for Weapon Focus", () => {
  const items = [
    entry("weapons/bowcaster"),
    entry("feats/weapon-focus", { weaponGroup: "rifles" }),
  ];
  const toHit = (more, proficiencies) =>
    bonus(bout({ H: { items: [...items, ...more], proficiencies } }), "bowcaster");
  const wookiee = [entry("species/wookiee")];
  // A Wookiee's Dexterity is 8.
  expect([toHit(wookiee, ["rifles"]), toHit(wookiee, []), toHit([], ["rifles"])]).toEqual([
    7, 2, 2,
  ]);
});

test("a Gungan's atlatl and cesta are simple weapons", () => {
  const items = [entry("species/gungan"), entry("weapons/atlatl"), entry("weapons/cesta")];
  const fight = bout({ H: { items, proficiencies: ["simple"] } });
  expect([bonus(fight, "atlatl"), bonus(fight, "cesta")]).toEqual([7, 7]);
});
