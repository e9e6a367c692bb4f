import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { buildOf } from "../../../src/rules/saga/combat/objects.ts";
import { said } from "../support/texts.ts";
import { sheet } from "./blows.ts";
import { armor, levels, sagaFight, scores } from "./cast.ts";
import { attempt, dragObjections, scene, soldier } from "./maps.ts";
import { gun, hp, pass } from "./rounds.ts";

const object = (more) => ({ type: "object", ...more });
const preset = (file) =>
  object(parse(readFileSync(`packs/saga-objects/${file}.yaml`, "utf8")).system);
const beside = (F, H) => scene("H F", { F, H });
const vitals = (fight, ref = "F") => [hp(fight, ref), fight.state(ref).step, fight.state(ref).dead];

function shoot(fight, fixedDamage) {
  fight.act("H", "attack", { using: "pistol", at: "F", with: { fixedDamage }, dice: [15] });
  return vitals(fight);
}
const force = (fight, die) => fight.act("H", "breakObject", { at: "F", dice: [die] });

describe("attacking objects", () => {
  test("SAGA-OBJ-01 a still object has Reflex 5 and its size", () => {
    expect(["tiny", "large"].map((size) => attempt(beside(object({ size }))).reflex)).toEqual([
      7, 4,
    ]);
  });

  test("SAGA-RUL-27 a moving one has 10 and its size", () => {
    expect(attempt(beside(object({ size: "tiny", moving: true }))).reflex).toBe(12);
  });

  const aimAtPistol = (F, choices, die = 1) => {
    const fight = sagaFight({ H: soldier(), F: { type: "npc", ...F } });
    return { fight, card: fight.act("H", "attackItem", { at: "F", with: choices, dice: [die] }) };
  };

  test("SAGA-OBJ-02 a Small item held at Reflex 18, of which armor is 6, has 23", () => {
    const F = { abilities: scores({ dex: 2 }), items: [gun(), armor({ reflex: 6 })] };
    expect(sheet(F).reflex.total).toBe(18);
    expect(aimAtPistol(F).card.total("against", { defense: "reflex" })).toBe(23);
    expect(
      aimAtPistol({ ...F, overrides: { reflex: 18 } }).card.total("against", { defense: "reflex" }),
    ).toBe(23);
  });

  test("SAGA-RUL-27 level does not come back in place of the armor, nor does natural armor count", () => {
    const F = { naturalArmor: 2, items: [gun(), levels(4), armor({ reflex: 6 })] };
    expect(aimAtPistol(F).card.total("against", { defense: "reflex" })).toBe(21);
  });

  test("SAGA-OBJ-10 a carried Medium rifle has 3 hit points left after 12, and its holder all", () => {
    const { fight, card } = aimAtPistol(
      { items: [gun({ size: "medium" })] },
      { fixedDamage: 12 },
      19,
    );
    expect([fight.item("F", "pistol").hpLost, hp(fight, "F")]).toEqual([7, 10]);
    expect(card.texts).toContainEqual(said("itemHarmed", { hp: 3 }));
  });

  test("SAGA-RUL-01 a damaged item's threshold falls with its track", () => {
    const F = { items: [gun({ size: "medium", step: 4 })] };
    const { fight } = aimAtPistol(F, { fixedDamage: 10 }, 19);
    expect(fight.item("F", "pistol")).toMatchObject({ hpLost: 5, step: 5 });
  });

  test("SAGA-OBJ-03 16 leaves a wooden door 14 hit points, a step down", () => {
    expect(shoot(beside(preset("wooden-door")), 16)).toEqual([14, 1, false]);
  });

  test("SAGA-OBJ-03 it bars the way until the last step or the last hit point disables it", () => {
    const door = (more) => beside({ ...preset("wooden-door"), ...more });
    expect(dragObjections(door(), "0,0 2,0")).toEqual([said("Obstacle.blocked", { name: "F" })]);
    const [worn, thin] = [door({ step: 4 }), door({ hp: { value: 1, max: 25 } })];
    expect([shoot(worn, 15), shoot(thin, 6)]).toEqual([
      [15, 5, false],
      [0, 5, false],
    ]);
    expect(dragObjections(worn, "0,0 2,0")).toEqual([]);
  });

  test("SAGA-OBJ-04 each section keeps its own hit points", () => {
    const fight = scene("H F G", {
      F: preset("metal-wall-or-hull"),
      G: preset("metal-wall-or-hull"),
    });
    expect([shoot(fight, 30)[0], hp(fight, "G")]).toEqual([130, 150]);
  });

  test("SAGA-OBJ-05 the GM can set the damage to nothing", () => {
    expect(shoot(beside(preset("syntherope")), 0)).toEqual([4, 0, false]);
  });

  test("SAGA-ATK-18 an ally beside a door is in no melee with it", () => {
    expect(attempt(scene("H . F A", { F: preset("wooden-door") })).bonus).toBe(7);
  });
});

describe("weight and force", () => {
  function loaded(load, seated) {
    const fight = sagaFight({ H: soldier(), F: object({ overrides: { loadLimit: 200 } }) });
    fight.begin(seated ? { H: 20, F: 10 } : { H: 20 }).act("F", "overload", { with: { load } });
    return fight;
  }
  function stepNextRound(fight) {
    fight.track("nextRound");
    return fight.state("F").step;
  }

  test.each([false, true])(
    "SAGA-OBJ-06 250 kg on 200 is a step at once and each round (seated: %s)",
    (seated) => {
      const fight = loaded(250, seated);
      expect(fight.state("F").step).toBe(1);
      expect([1, 2, 3, 4].map(() => stepNextRound(fight))).toEqual([2, 3, 4, 5]);
    },
  );

  test("SAGA-OBJ-06 taking the load off ends it", () => {
    const fight = loaded(250);
    fight.act("F", "overload", { with: { load: 200 } });
    pass(fight, 2);
    expect(fight.state("F").step).toBe(1);
  });

  test("SAGA-OBJ-07 more than twice the limit disables at once", () => {
    expect([200, 400, 401].map((load) => loaded(load).state("F").step)).toEqual([0, 1, 5]);
  });

  test("SAGA-OBJ-08 Strength 20 breaks at DC 20, or 15 at step 3, for a standard action", () => {
    const verdict = (step, die) =>
      force(beside(object({ abilities: { str: 20 }, step })), die).verdict;
    expect([verdict(0, 19), verdict(0, 20), verdict(3, 14), verdict(3, 15)]).toEqual([
      "failure",
      "success",
      "failure",
      "success",
    ]);
    const fight = beside(object());
    force(fight, 1);
    expect(fight.state("H").spent).toMatchObject([{ cost: "standard" }]);
  });

  test("SAGA-OBJ-15 heavier armor or a heavy load takes speed 6 to 4, and 4 to 3", () => {
    const burdens = [
      { items: [armor({ weight: "mediumArmor" })] },
      { items: [armor({ weight: "heavyArmor" })] },
      { heavyLoad: true },
    ];
    const speeds = (land) =>
      burdens.map((each) => sheet({ ...each, speeds: { land } }).speeds.land.total);
    expect([...speeds(6), ...speeds(4)]).toEqual([4, 4, 4, 3, 3, 3]);
  });

  test("SAGA-OBJ-16 nobody flies with a heavy load", () => {
    const flying = (heavyLoad) =>
      scene("H", { H: { speeds: { fly: 8 }, heavyLoad } }).act("H", "move", {
        with: { movement: "fly" },
      }).texts;
    expect([flying(false), flying(true)]).toEqual([
      [said("dragNow", { squares: 8 })],
      [said("dragNow", { squares: 4 })],
    ]);
  });
});

describe("the presets", () => {
  /** Damage reduction, hit points, threshold, Strength and break DC. */
  const FIGURES = {
    "SAGA-OBJ-09": {
      "object-fine": "0/1/5/1/10",
      "object-diminutive": "0/1/5/1/10",
      "object-tiny": "0/2/5/1/10",
      "object-small": "2/3/6/4/12",
      "object-medium": "5/5/10/10/15",
      "object-large": "5/10/20/10/15",
      "object-huge": "10/10/35/20/20",
      "object-gargantuan": "10/20/55/40/30",
      "object-colossal": "10/20/85/80/50",
    },
    "SAGA-OBJ-10": {
      "computer-console": "0/5/10/10/15",
      "weapon-tiny": "5/2/10/10/15",
      "weapon-small": "5/5/12/15/17",
      "weapon-medium": "5/10/15/20/20",
      "weapon-large": "10/10/17/25/25",
      "weapon-huge": "10/20/30/30/30",
    },
    "SAGA-OBJ-11": {
      "mesh-tape": "0/1/15/20/20",
      "liquid-tape": "0/2/19/28/24",
      syntherope: "0/4/20/30/25",
      chain: "10/5/26/32/26",
      "binder-cuffs": "10/20/25/40/30",
    },
    "SAGA-OBJ-12": {
      "lock-cheap": "0/1/5/1/10",
      "lock-average": "2/5/10/10/15",
      "lock-good": "5/10/15/20/20",
      "lock-high-security": "10/120/30/50/35",
      "lock-ultrahigh-security": "20/150/35/60/40",
    },
    "SAGA-OBJ-13": {
      "metal-bars": "10/30/25/40/30",
      "permacrete-wall": "10/150/30/50/35",
      "metal-wall-or-hull": "10/150/35/60/40",
      "wooden-door": "5/25/10/10/15",
      "metal-door-or-airlock": "10/50/30/50/35",
      "blast-door": "10/750/40/70/45",
    },
  };
  const rows = Object.entries(FIGURES).flatMap(([id, files]) =>
    Object.entries(files).map((row) => [id, ...row]),
  );

  test.each(rows)("%s %s is %s", (_, file, figures) => {
    const { system, stats } = sagaFight({ F: preset(file) }).actor("F");
    const reduction = system.reductions[0]?.value ?? 0;
    const found = [
      reduction,
      system.hp.max,
      stats.threshold.total,
      system.abilities.str,
      stats.breakDc.total,
    ];
    expect([found.join("/"), system.hp.value]).toEqual([figures, system.hp.max]);
  });

  test.each(rows.filter(([, file]) => /^(object|weapon)-/.test(file)))(
    "%s a carried %s starts as %s does",
    (_, file, figures) => {
      const [kind, size] = file.split("-");
      const [reduction, hp, threshold] = figures.split("/").map(Number);
      const type = kind === "weapon" ? kind : "equipment";
      expect(buildOf({ type, system: { size } })).toEqual({ reduction, hp, threshold });
      expect(sagaFight({ F: preset(file) }).state("F").size).toBe(size);
    },
  );

  test.each([
    ["SAGA-OBJ-09", "object-medium", 10, [0, 5, false]],
    ["SAGA-OBJ-09", "object-medium", 15, [0, 5, true]],
    ["SAGA-OBJ-10", "weapon-medium", 12, [3, 0, false]],
    ["SAGA-OBJ-12", "lock-good", 9, [6, 0, false]],
    ["SAGA-OBJ-13", "blast-door", 25, [735, 0, false]],
  ])("%s %s, hit for %i, is left with %j", (_, file, damage, left) => {
    expect(shoot(beside(preset(file)), damage)).toEqual(left);
  });

  test("SAGA-OBJ-11 a Strength check of 26 breaks a chain", () => {
    const fight = beside(preset("chain"), { abilities: scores({ str: 6 }) });
    expect([force(fight, 19) && vitals(fight)[1], force(fight, 20) && vitals(fight)[1]]).toEqual([
      0, 5,
    ]);
  });

  function slab(substance, F = object()) {
    const fight = sagaFight({ F });
    fight.act("F", "setSubstance", { with: { substance, thickness: 4 } });
    return fight;
  }

  test.each([
    ["paper", 0, 1],
    ...["rope", "softPlastic", "glass", "ice", "ceramic"].map((each) => [each, 0, 4]),
    ["hardPlastic", 2, 8],
    ["wood", 5, 20],
    ["lightMetal", 5, 20],
    ["stone", 10, 20],
    ["metal", 10, 40],
    ["heavyMetal", 10, 60],
    ["exoticMetal", 20, 80],
  ])("SAGA-OBJ-14 4 cm of %s has reduction %i and %i hit points", (substance, reduction, max) => {
    const { reductions, hp } = slab(substance).state("F");
    expect([reductions[0]?.value ?? 0, hp]).toEqual([reduction, { value: max, max }]);
  });

  test("SAGA-RUL-28 listed break DCs beat the formula, and a substance keeps the GM's figures", () => {
    const dc = (F) => sagaFight({ F }).stats("F").breakDc.total;
    const large = preset("weapon-large");
    expect([dc(large), dc({ ...large, overrides: {} })]).toEqual([25, 22]);
    const stats = slab(
      "stone",
      object({ abilities: { str: 30 }, overrides: { threshold: 33 } }),
    ).stats("F");
    expect([stats.threshold.total, stats.breakDc.total]).toEqual([33, 25]);
  });
});
