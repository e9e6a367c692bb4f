import { parseArgs } from "node:util";
import { Bench } from "tinybench";
import { ITEM_MEASURES } from "./items.ts";
import type { Measure } from "./measure.ts";
import { WALL_MEASURES } from "./walls.ts";

const MEASURES: Measure[] = [...WALL_MEASURES, ...ITEM_MEASURES];
const ROUNDS = 10;

const { values } = parseArgs({ options: { json: { type: "boolean" } } });
const ratios: Record<string, number> = {};

for (const { key, description, target, prepare } of MEASURES) {
  const { over, under } = prepare();
  // The sides take turns, so that a slow spell of the machine does not fall on one of them alone.
  const rounds = Array.from({ length: ROUNDS }, () => [bestMs(over), bestMs(under)] as const);
  const overMs = Math.min(...rounds.map(([ms]) => ms));
  const underMs = Math.min(...rounds.map(([, ms]) => ms));
  const ratio = Number((overMs / underMs).toFixed(2));
  ratios[key] = ratio;

  if (!values.json) {
    const goal = "atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
    console.log(`${key}: ${ratio} (target: ${goal})`);
    console.log(`  ${description}: ${overMs.toFixed(2)} ms / ${underMs.toFixed(2)} ms`);
  }
}
if (values.json) console.log(JSON.stringify(ratios));

/** The fastest pass, because a busy machine can only add time. */
function bestMs(pass: () => unknown): number {
  const bench = new Bench({ time: 200, iterations: 1, warmup: false, throws: true });
  const result = bench.add("pass", pass).runSync()[0]?.result;
  if (result?.state !== "completed") throw new Error("A benchmark did not finish.");
  return result.latency.min;
}
