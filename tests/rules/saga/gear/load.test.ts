import { expect, test } from "vitest";
import { entry } from "../content.ts";
import { statsWith } from "./owner.ts";

const crate = (mass, more = {}) => ({ type: "equipment", id: "crate", mass, ...more });

// Strength 10 is heavily laden from 25 kg, strains from 50 kg, and can lift 100 kg.
test.each([
  [24.9, 6, 0],
  [25, 4, -10],
  [50, 1, -10],
  [100, 1, -10],
  [101, 0, -10],
])("%d kg leaves a speed of %i, and %i on armor check skills", (mass, speed, penalty) => {
  const { speeds, skills } = statsWith([crate(mass)]);

  expect(speeds.land.total).toBe(speed);
  expect([skills.climb.total, skills.stealth.total, skills.perception.total]).toEqual([
    penalty,
    penalty,
    0,
  ]);
});

test.each([
  ["tiny", 18],
  ["small", 27],
  ["medium", 36],
  ["large", 72],
  ["huge", 180],
  ["gargantuan", 360],
  ["colossal", 720],
])("with Strength 12, a %s creature's load is heavy from %i kg", (size, heavy) => {
  expect(statsWith([], { size, abilities: { str: 12 } }).load.heavy).toBe(heavy);
});

test("the load is every copy of everything, but for what was dropped or thrown", () => {
  const items = [
    entry("armor/battle-armor", { equipped: false }),
    entry("equipment/power-pack", { quantity: 3 }),
    entry("weapons/frag-grenade", { shots: { value: 2, max: 4 } }),
    entry("weapons/blaster-rifle"),
    entry("weapons/vibro-ax", { equipped: false, kept: "ground" }),
  ];

  expect(statsWith(items).load.carried).toBe(21.8);
});

test("armor and a heavy load slow their bearer once between them", () => {
  expect(statsWith([entry("armor/heavy-battle-armor")]).speeds.land.total).toBe(4);
});

test("a world that does not count load is not slowed by it", () => {
  expect(statsWith([crate(500)], {}, { countLoad: false }).speeds.land.total).toBe(6);
});
