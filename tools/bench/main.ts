import { parseArgs } from "node:util";
import { ITEM_MEASURES } from "./items.ts";
import { playMeasures } from "./play.ts";
import { STATBLOCK_MEASURES } from "./statblock.ts";
import { BenchTable } from "./table.ts";
import { WALL_MEASURES } from "./walls.ts";

const { values, positionals } = parseArgs({
  options: { json: { type: "boolean" } },
  allowPositionals: true,
});
const table = new BenchTable();
const measures = [
  ...playMeasures(table),
  ...WALL_MEASURES,
  ...ITEM_MEASURES,
  ...STATBLOCK_MEASURES,
];
const ratios: Record<string, number> = {};

try {
  for (const { key, description, target, unit = "ms", take } of measures) {
    if (positionals.length > 0 && !positionals.includes(key)) continue;
    const { over, under } = await take();
    const ratio = Number((over / (under ?? 1)).toFixed(2));
    ratios[key] = ratio;
    if (values.json) continue;
    const goal = "atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
    console.log(`${key}: ${ratio} (target: ${goal})`);
    const sides = [over, under].map((side) => `${Number(side?.toFixed(2))} ${unit}`);
    console.log(`  ${description}${under ? `: ${sides.join(" / ")}` : ""}`);
  }
} finally {
  await table.close();
}
if (values.json) console.log(JSON.stringify(ratios));
