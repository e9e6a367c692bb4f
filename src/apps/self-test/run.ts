import { chosenRuleset } from "../../data/chosen-ruleset.ts";
import { localize } from "../../host/localize.ts";
import { worldFormat } from "../../play/format-guard.ts";
import { text, UserError } from "../../rules/core/text.ts";
import { expectSame } from "./check.ts";
import { CONVENTIONS } from "./conventions.ts";
import { FIGHT } from "./fight.ts";
import { PROBES } from "./probes.ts";
import { SHEETS } from "./sheets.ts";
import { clearStage, leftovers, setStage, type Stage } from "./stage.ts";

const LONGEST_CHECK = 60_000;

interface Result {
  id: string;
  verdict: "passed" | "failed" | "skipped";
  why?: string;
}

async function attempt(id: string, check: () => unknown): Promise<Result> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLong = new Promise(
    (_, reject) =>
      (timer = setTimeout(() => reject(new UserError("BB.SelfTest.tooLong")), LONGEST_CHECK)),
  );
  try {
    return {
      id,
      verdict: (await Promise.race([check(), tooLong])) === "skipped" ? "skipped" : "passed",
    };
  } catch (error) {
    return {
      id,
      verdict: "failed",
      why: error instanceof UserError ? localize(error.reason) : String(error),
    };
  } finally {
    clearTimeout(timer);
  }
}

export async function runSelfTest(): Promise<{ report: string; summary: string; passed: boolean }> {
  let stage: Stage | undefined;
  const results = [
    await attempt("stage", async () => {
      await clearStage();
      stage = await setStage();
    }),
  ];
  for (const [id, check] of Object.entries({ ...FIGHT, ...PROBES, ...SHEETS, ...CONVENTIONS }))
    results.push(await attempt(id, () => (stage ? check(stage) : "skipped")));
  results.push(
    await attempt("cleanUp", async () => {
      await clearStage();
      expectSame(leftovers().length, 0);
    }),
  );

  const failed = results.filter(({ verdict }) => verdict === "failed").length;
  const summary = localize(failed > 0 ? "BB.SelfTest.someFailed" : "BB.SelfTest.allPassed", {
    failed,
    count: results.length,
  });
  const lines = results.map(({ id, verdict, why }) =>
    [localize(`BB.SelfTest.${verdict}`, { check: text(`BB.SelfTest.Check.${id}`) }), why]
      .filter(Boolean)
      .join(" "),
  );
  return {
    summary,
    passed: failed === 0,
    report: [...surroundings(), "", summary, ...lines].join("\n"),
  };
}

function surroundings(): string[] {
  const modules = game.modules
    .filter(({ active }) => active)
    .map(({ id, version }) => `${id} ${version}`);
  return [
    localize("BB.SelfTest.versions", {
      system: game.system.version,
      foundry: game.version,
      format: worldFormat(),
      ruleset: chosenRuleset()?.id ?? "",
    }),
    localize("BB.SelfTest.browser", { browser: navigator.userAgent }),
    localize(modules.length > 0 ? "BB.SelfTest.modules" : "BB.SelfTest.noModules", {
      modules: modules.join(", "),
    }),
  ];
}
