import { expect, test } from "vitest";
import { packCard, unpackCard } from "../../../src/data/card-storage.ts";

const [HERO, FOE] = ["Actor.aaaaaaaaaaaaaaaa", "Scene.bbbbbbbbbbbbbbbb.Token.cccccccccccccccc"];

test("a stored card names each actor once, and reads back whole but for the ids of its terms", () => {
  const terms = (id) => [
    { id, label: { key: "Dex" }, value: 2 },
    { id, label: { key: "Class", args: { name: "Noble" } }, value: 1, omitted: { key: "Off" } },
    { id, label: { key: "Skill" }, value: 13, shown: "4D+1" },
  ];
  const card = (id) => ({
    intent: { actor: HERO, targets: [{ ref: FOE }], choices: { note: `Ask ${HERO}` } },
    lines: [
      {
        text: { key: "Attack" },
        tone: "plain",
        dice: [
          { sides: 20, face: 4, dropped: true },
          { sides: 20, face: 15 },
        ],
        termsOf: HERO,
        secret: { of: FOE },
        terms: terms(id),
      },
    ],
    step: { terms: terms("kept") },
  });
  const stored = packCard(card("dex"));
  expect(JSON.stringify(stored).split(FOE)).toHaveLength(2);
  expect(unpackCard(stored)).toEqual({ ...card(""), refs: [HERO, FOE] });
  expect(unpackCard(card("dex"))).toEqual(card("dex"));
});
