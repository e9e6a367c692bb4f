import { expect, test } from "vitest";
import { begun, code, declare, fight, hero, ones, resolve } from "./cast.ts";

const affected = (scene, choices) => scene.act("A", "addEffect", { with: choices });

function passRound(scene) {
  declare(scene, { A: [["skill", { using: "search" }]] });
  resolve(scene, ones);
}

test("an effect changes one attribute and its skills, and no other", () => {
  const scene = fight({ A: hero() });
  affected(scene, { sign: "bonus", effectDice: "1d + 2", affects: "dexterity" });
  expect(["dexterity", "blaster", "search"].map((each) => code(scene, "A", each))).toEqual([
    "4D+2",
    "4D+2",
    "3D",
  ]);
});

test("an effect of two rounds ends with the next round", () => {
  const scene = fight({ A: hero() });
  begun(scene);
  affected(scene, { rounds: 2 });
  passRound(scene);
  expect(code(scene, "A", "search")).toBe("2D");
  passRound(scene);
  expect(code(scene, "A", "search")).toBe("3D");
});

test("the end of the fight leaves only what lasts until it is removed", () => {
  const scene = fight({ A: hero() });
  affected(scene, { effectName: "Smoke" });
  affected(scene, { effectName: "Fever", duration: "removed" });
  scene.act("A", "endEncounter");
  expect(scene.state("A").timed.map(({ name }) => name)).toEqual(["Fever"]);
});

test("an effect that counted an earlier fight's rounds does not run on into the next", () => {
  const scene = begun(fight({ H: hero() }));
  scene.act("H", "addEffect", { with: { duration: "roundEnd", rounds: 5 } });
  scene.act("H", "addEffect", { with: { duration: "removed" } });
  scene.encounter = null;
  expect(
    begun(scene)
      .state("H")
      .timed.map(({ ends }) => ends),
  ).toEqual(["removed"]);
});
