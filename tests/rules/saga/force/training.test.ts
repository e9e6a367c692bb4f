import { expect, test } from "vitest";
import { character, plan } from "../building/workshop.ts";
import { entry } from "../content.ts";

test.each([
  [6, 1],
  [10, 1],
  [16, 4],
])("Force Training at Wisdom %i gives %i powers, and a Jedi without it has none", (wis, powers) => {
  const start = { class: "jedi", scores: { wis }, skills: ["useTheForce"] };
  const owed = (feat) => plan(character(), { ...start, picks: { feat } }).owed.power;

  expect([owed([entry("feats/force-training").id]), owed([])]).toEqual([powers, 0]);
});
