import * as v from "valibot";
import { expect, test } from "vitest";
import { sufferedSchema } from "../../../../src/rules/saga/model/hazard.ts";
import { entry } from "../content.ts";
import { AT_STARSHIP_SCALE, seat, ship, sortie } from "./hangar.ts";

function wrecked(own) {
  const fight = sortie({
    own: { hp: { value: 1, max: 120 }, shield: { value: 0, max: 0 }, ...own },
  });
  const amount = String(fight.stats("ship").threshold.total + 10 + 4);
  fight.act("ship", "harmOrHeal", { at: "ship", with: { amount } });
  return fight;
}

test("those who survive a wreck in space are in vacuum until they board another ship", () => {
  const fight = wrecked(AT_STARSHIP_SCALE);
  // Half of the 4 that passed the ship's damage reduction and threshold.
  expect(fight.state("ace")).toMatchObject({ hp: { value: 98 }, riding: "" });
  expect(fight.state("ace").hazards).toEqual([v.parse(sufferedSchema, entry("hazards/vacuum"))]);

  fight.add("rescue", ship("strike-fighter"));
  seat(fight, "ace", "passenger", "rescue");
  expect(["ace", "gunner"].map((ref) => fight.state(ref).hazards.length)).toEqual([0, 1]);
});

test("a wreck on the ground leaves its crew in air", () => {
  expect(wrecked().state("ace")).toMatchObject({ riding: "", hazards: [] });
});
