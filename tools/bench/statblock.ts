import { join } from "node:path";
import * as v from "valibot";
import { readStatBlocks } from "../../src/importers/saga/statblock/index.ts";
import { writeStatBlock } from "../../src/importers/saga/statblock/write.ts";
import { creatureSchema } from "../../src/rules/saga/model/creature.ts";
import { itemSchema } from "../../src/rules/saga/model/items.ts";
import { buildActor } from "../build/packs/actors.ts";
import { Sources } from "../build/packs/sources.ts";
import { ROOT } from "../build/project.ts";
import { ownLookup } from "../commands/statblock.ts";
import { type Measure, timed } from "./measure.ts";

const BLOCKS = 5;

export const STATBLOCK_MEASURES: Measure[] = [
  {
    key: "growthStatblock",
    description: `Importing ${10 * BLOCKS} stat blocks, over ${BLOCKS}`,
    target: { atMost: 12 },
    take() {
      const lookup = ownLookup();
      const { name, system, items } = buildActor(
        new Sources(join(ROOT, "packs")),
        "saga-opponents/bounty-hunter",
      );
      const hunter = {
        creature: v.parse(creatureSchema, system),
        items: items.map((item) => v.parse(itemSchema, { ...item, id: item._id })),
      };
      const block = `${writeStatBlock(name, hunter, lookup.library.settings)}\n\n`;
      const importing = (count: number) => () => readStatBlocks(block.repeat(count), lookup);
      // The short side is run ten times over, or its fastest pass would be one that missed the garbage collector.
      const { over, under = 0 } = timed(importing(10 * BLOCKS), () =>
        Array.from({ length: 10 }, importing(BLOCKS)),
      );
      return { over, under: under / 10 };
    },
  },
];
