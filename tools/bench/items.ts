import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import * as v from "valibot";
import { saga } from "../../src/rules/saga/index.ts";
import { creatureSchema } from "../../src/rules/saga/model/creature.ts";
import { buildItem } from "../build/packs/items.ts";
import { Sources } from "../build/packs/sources.ts";
import { ROOT } from "../build/project.ts";
import { type Measure, timed } from "./measure.ts";

/** About what a level 20 hero has: so many entries of each compendium. */
const HERO = { classes: 2, feats: 18, talents: 12, powers: 8, weapons: 4, armor: 1, equipment: 15 };

function heroItems(): object[] {
  const sources = new Sources(join(ROOT, "packs"));
  return Object.entries(HERO).flatMap(([pack, count]) => {
    const files = readdirSync(join(ROOT, "packs", `saga-${pack}`)).sort();
    return Array.from({ length: count }, (_, index) => {
      const file = files[Math.floor((index * files.length) / count)] ?? "";
      return buildItem(sources, `saga-${pack}/${parse(file).name}`);
    });
  });
}

/** What an actor's data model does each time that Foundry prepares it. */
function preparing(copies: number): () => unknown {
  const stored = heroItems();
  const items = Array.from({ length: copies }, () => stored)
    .flat()
    .map((item, index) => ({ ...item, id: `item${index}` }));
  const settings = v.parse(saga.settingsSchema, {});
  const source = { history: Array.from({ length: 20 }, () => ({ hitPoints: 6 })) };
  return () => {
    const creature = v.parse(creatureSchema, source);
    const gear = items.map((item) => v.parse(saga.itemSchema, item));
    return saga.withMaximums?.(creature, saga.derive(creature, gear, settings));
  };
}

export const ITEM_MEASURES: Measure[] = [
  {
    key: "growthItems",
    description: "Preparing an actor with 600 items, over one with 60",
    target: { atMost: 12 },
    take: () => timed(preparing(10), preparing(1)),
  },
];
