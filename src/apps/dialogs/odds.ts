import { type Odds, oddsOf } from "../../odds/index.ts";
import type { Intent } from "../../rules/core/intent.ts";
import type { Ruleset, World } from "../../rules/core/ruleset.ts";
import { UserError } from "../../rules/core/text.ts";
import { drawPartial } from "../templates.ts";

/** In milliseconds: how long the odds are worked on before the page gets its turn. */
const SLICE = 12;

/** Fills the dialog's places for odds, one target after another, until it is drawn again or closed. */
export async function showOdds(
  dialog: HTMLElement,
  ruleset: Ruleset,
  world: World,
  intent: Intent,
): Promise<void> {
  for (const place of dialog.querySelectorAll<HTMLElement>("[data-odds]")) {
    const working = oddsOf(ruleset, world, intent, place.dataset.odds ?? "");
    let state: ReturnType<typeof working.next> | undefined;
    try {
      while (!state?.done) {
        await new Promise((resume) => setTimeout(resume));
        if (!place.isConnected) return;
        const until = performance.now() + SLICE;
        do state = working.next();
        while (!state.done && performance.now() < until);
      }
    } catch (error) {
      // The roll itself will say what is wrong, if it comes to that.
      if (!(error instanceof UserError)) throw error;
    }
    const odds = state?.done ? state.value : undefined;
    const isIdle = odds === undefined || (odds?.hit === null && odds.damage === 0);
    place.replaceChildren(
      ...(isIdle ? [] : [drawPartial("odds", { figures: odds && figuresFor(ruleset, odds) })]),
    );
    place.ariaBusy = "false";
  }
}

function figuresFor({ consequences }: Ruleset, odds: Odds): { label: string; value: string }[] {
  const damage = odds.damage.toLocaleString(game.i18n.lang, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return [
    ...(odds.hit === null ? [] : [{ label: "BB.Odds.hit", value: percent(odds.hit) }]),
    ...(odds.damage === 0 ? [] : [{ label: "BB.Odds.damage", value: damage }]),
    ...consequences.map(({ label }, index) => ({
      label,
      value: percent(odds.consequences[index] ?? 0),
    })),
  ];
}

/** What is unlikely is not rounded to impossible, nor what is likely to certain. */
function percent(chance: number): string {
  const written = (share: number): string =>
    share.toLocaleString(game.i18n.lang, { style: "percent" });
  const ROUNDING = 1e-9;
  if (chance > ROUNDING && chance < 0.005) return `<${written(0.01)}`;
  return chance >= 0.995 && chance < 1 - ROUNDING ? `>${written(0.99)}` : written(Math.abs(chance));
}
