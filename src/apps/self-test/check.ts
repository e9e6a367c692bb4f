import { valueAt } from "../../rules/core/changes.ts";
import { UserError } from "../../rules/core/text.ts";
import type { Stage } from "./stage.ts";

/** It throws if what it tries is not so. Its name is the key `BB.SelfTest.Check.<id>`. */
export type Checks = Record<string, (stage: Stage) => unknown>;

export function expectSame(found: unknown, wanted: unknown): void {
  const [got, expected] = [JSON.stringify(found), JSON.stringify(wanted)];
  if (got !== expected)
    throw new UserError("BB.SelfTest.differs", {
      found: String(got).slice(0, 200),
      wanted: String(expected),
    });
}

/** Waits for something that another write or tab brings about. */
export async function expectSoon(find: () => unknown, wanted: unknown): Promise<void> {
  for (let tries = 0; tries < 100 && JSON.stringify(find()) !== JSON.stringify(wanted); tries++)
    await new Promise((resolve) => setTimeout(resolve, 100));
  expectSame(find(), wanted);
}

export function required<T>(found: T | null | undefined, what: string): T {
  if (found === null || found === undefined) throw new UserError("BB.SelfTest.missing", { what });
  return found;
}

/** What a document stores at a dotted path. */
export function stored(document: { _source: object } | null | undefined, path: string): unknown {
  return valueAt(document?._source, path.split("."));
}
