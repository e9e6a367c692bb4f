import { afterAll, expect, test, vi } from "vitest";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { statblockCommand } from "../../tools/commands/statblock.ts";
import { CUTTER, CUTTER_VALUES, WARDEN } from "./blocks.ts";
import { FORMAT } from "../../src/data/migrations/migrate.ts";

const folder = mkdtempSync(join(tmpdir(), "statblock-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the command in this process, and gives what it printed. */
async function statblock(content, ...options) {
  const file = join(folder, "block.txt");
  writeFileSync(file, content);
  const log = vi.spyOn(console, "log");
  const printed = [];
  log.mockImplementation((line) => printed.push(line));
  await statblockCommand()
    .exitOverride()
    .configureOutput({ writeErr: () => undefined })
    .parseAsync([file, ...options], { from: "user" })
    .finally(() => log.mockRestore());
  return printed.join("\n");
}

const DASHED = CUTTER.replace("Constitution: -", "Constitution: —").replace("-2", "–2");

test.each(["", "\ufeff"])(
  "--json prints the values of a UTF-8 file that starts with %j",
  async (mark) => {
    const printed = await statblock(mark + DASHED, "--json");
    expect(JSON.parse(printed)).toEqual({ ...CUTTER_VALUES, warnings: [] });
  },
);

test.each(["utf16le", "latin1"])("a file in %s is an error that says so", async (encoding) => {
  const bytes = Buffer.from(`\ufeffCafé\n${CUTTER}`, encoding);
  await expect(statblock(bytes)).rejects.toThrow("not UTF-8");
});

test("--out writes an actor for each block, beside the summary", async () => {
  const summary = await statblock(
    `${WARDEN.replace("Will", "Wil!")}\n\n${CUTTER}`,
    "--out",
    join(folder, "foe.json"),
  );
  expect(summary).toMatch(
    /Ref 19 \(flat-footed 17\)[^]*! Will Defense: not found[^]*Heron-Class Cutter CL 12/,
  );
  const written = ["foe.json", "foe-2.json"].map((name) =>
    JSON.parse(readFileSync(join(folder, name), "utf8")),
  );
  expect(written).toMatchObject([
    {
      name: "Dock Warden",
      type: "npc",
      system: { format: FORMAT, hp: { max: 48 } },
      items: Array(written[0].items.length).fill({ system: { format: FORMAT } }),
      _stats: { systemId: "blaster-blade" },
    },
    { type: "vehicle", prototypeToken: { width: 6 } },
  ]);
  for (const { _id } of written[0].items) expect(_id).toMatch(/^\w{16}$/);
});

test("an empty file is an error that says so", async () => {
  await expect(statblock("")).rejects.toThrow("It is empty.");
});
