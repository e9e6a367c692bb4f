import type { Measure, Sides } from "./measure.ts";
import { BenchTable, type Tab } from "./table.ts";

const DELAY = 50;
const ROUNDS = 15;

/** The fastest of several, after one that warms the page up. */
async function fastest(pass: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round <= ROUNDS; round++) times.push(await pass());
  return Math.min(...times.slice(1));
}

/** What both tabs send to the server while the work is done. */
async function bytesOf(tabs: Tab[], work: () => Promise<unknown>): Promise<number> {
  const sent = async (): Promise<number> =>
    (await Promise.all(tabs.map((tab) => tab("bytesSent")))).reduce((a, b) => a + b);
  const before = await sent();
  await work();
  return (await sent()) - before;
}

/** The measures that are taken in the browser, on the practice table. */
export function playMeasures(table: BenchTable): Measure[] {
  const fighting =
    (delay: number, play: (gm: Tab, player: Tab) => Promise<Sides>) => (): Promise<Sides> =>
      table.with(delay, async (gm, player) => {
        await gm("setUp");
        await player("takeAim");
        return play(gm, player);
      });
  return [
    {
      key: "roundTripsPerAttack",
      description:
        "From a player's click to the new hit points on their screen, over one bare write",
      target: { atMost: 3.5 },
      take: fighting(DELAY, async (_, player) => ({
        over: await fastest(() => player("attack", "shown")),
        under: await fastest(() => player("bareWrite")),
      })),
    },
    {
      key: "writesPerAttack",
      description: "Document writes for a hit on one target in combat",
      target: { atMost: 6 },
      take: fighting(0, async (_, player) => ({ over: await player("writesOfAttack") })),
    },
    {
      key: "rendersPerEdit",
      description: "Sheet renders for one edited field",
      target: { atMost: 1 },
      take: fighting(0, async (_, player) => ({ over: await player("rendersOfEdit") })),
    },
    {
      key: "growthTargets",
      description: "A grenade on 100 targets, over 10, from the click until it is applied",
      target: { atMost: 12 },
      take: fighting(0, async (gm, player) => {
        await gm("crowd", 100);
        return {
          under: await fastest(() => player("blast", 10)),
          over: await fastest(() => player("blast", 100)),
        };
      }),
    },
    {
      key: "growthChat",
      description: "An attack with 2,000 cards in the log, over 200",
      target: { atMost: 1.5 },
      take: fighting(0, async (gm, player) => {
        await player("attack", "applied");
        const withCards = async (count: number): Promise<number> => {
          await gm("fillLog", count);
          // As at the start of an evening: the world holds them all, and the log draws the latest.
          await Promise.all([gm("reload"), player("reload")]);
          await player("takeAim");
          return fastest(() => player("attack", "applied"));
        };
        return { under: await withCards(200), over: await withCards(2000) };
      }),
    },
    {
      key: "growthCampaign",
      description: "Bytes sent for an attack and a turn after 1,000 of them, over after 10",
      target: { atMost: 1.2 },
      unit: "bytes",
      take: fighting(0, async (gm, player) => {
        await gm("duel");
        await Promise.all([gm("hideLog"), player("hideLog")]);
        const after = async (count: number): Promise<number> => {
          await player("attacksAndTurns", count);
          return bytesOf([gm, player], () => player("attacksAndTurns", 1));
        };
        return { under: await after(10), over: await after(989) };
      }),
    },
    {
      key: "growthFallen",
      description: "Bytes sent for Next turn past 96 fallen, over 16",
      target: { atMost: 6 },
      unit: "bytes",
      async take() {
        const past = (count: number): Promise<number> =>
          table.with(0, async (gm, player) => {
            await gm("setUp");
            await gm("fallenNext", count);
            return bytesOf([gm, player], () => gm("nextTurn"));
          });
        return { under: await past(16), over: await past(96) };
      },
    },
    {
      key: "cardBytes",
      description: "A stored card of one hit, in bytes",
      target: { atMost: 4500 },
      take: fighting(0, async (_, player) => {
        await player("attack", "applied");
        return { over: await player("bytesOfLastCard") };
      }),
    },
  ];
}
