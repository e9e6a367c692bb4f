import { parseArgs } from "node:util";
import { Bench, type Task } from "tinybench";
import { ITEM_MEASURES } from "./items.ts";
import type { Measure } from "./measure.ts";
import { WALL_MEASURES } from "./walls.ts";

const MEASURES: Measure[] = [...WALL_MEASURES, ...ITEM_MEASURES];

const { values } = parseArgs({ options: { json: { type: "boolean" } } });
const ratios: Record<string, number> = {};

for (const { key, description, target, prepare } of MEASURES) {
  const { over, under } = prepare();
  const bench = new Bench({ time: 1000, iterations: 5, warmupIterations: 2, throws: true });
  const [overMs = NaN, underMs = NaN] = bench
    .add("over", over)
    .add("under", under)
    .runSync()
    .map(bestMs);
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
function bestMs({ name, result }: Task): number {
  if (result.state !== "completed") throw new Error(`The benchmark "${name}" did not finish.`);
  return result.latency.min;
}
