import { expect } from "vitest";
import { button, change, dialogOf, posting, systemOf, type } from "./play.ts";
import { aimAt, listed, submit } from "./round.ts";

/** Ways to fill in an action's dialog, for a script's `asks`. */
export function dialogFillers(tab) {
  const field = (label) => dialogOf(tab).getByLabel(label, { exact: true });
  return {
    accept: () => null,
    fill: (label, text) => () => type(field(label), text),
    pick: (label, option) => () => field(label).selectOption({ label: option }),
  };
}

/** A turn as Saga and its variants keep it: how to start one afresh, and what has been spent of it. */
export const sagaTurn = (tab, name) => ({
  renew: ({ keepsEffects }) =>
    change(tab, name, { system: { spent: [], ...(!keepsEffects && { timed: [] }) } }),
  spent: async () => (await systemOf(tab, name)).spent.map(({ cost }) => cost),
});

/**
 * Clicks every action of a sheet's list, in the script's order, and fails if the script lacks one.
 *
 * Each entry may have: `before`, which sets the scene; `at`, its targets; `dice`; `shift`, to
 * shift-click; `asks`, which fills in its dialog; `answer`, a button on its card; `says`, words or a
 * pattern on the card; and `check`. Its `costs` must be what `turn.spent` gives afterwards.
 */
export async function clickEveryAction(tab, sheet, script, turn) {
  const shown = await sheet
    .locator(".bb-action")
    .evaluateAll((all) => all.map((each) => each.dataset.act));
  expect(Object.keys(script).sort()).toEqual(shown.sort());
  await clickActions(tab, sheet, script, turn);
}

/** The same for some of a list's actions, such as those that show only at times. */
export async function clickActions(tab, sheet, script, turn) {
  for (const [action, step] of Object.entries(script)) {
    await turn.renew(step);
    await step.before?.();
    await aimAt(tab, ...[step.at ?? []].flat());
    await tab.dice(step.dice ?? {});
    const click = () => listed(sheet, action).click({ modifiers: step.shift ? ["Shift"] : [] });
    if (step.asks) {
      await click();
      await step.asks();
    }
    const card = await (step.asks ? submit(tab) : posting(tab, click));
    if (step.answer) await button(card, step.answer).click();
    await expect
      .poll(() => card.locator(".bb-act").getAttribute("data-status"), { message: action })
      .toMatch(/^(applied|posted)$/);

    const said = await card.innerText();
    expect(said, action).not.toContain("Against the rules");
    if (step.says) expect(said, action).toMatch(step.says);
    expect(await turn.spent(), action).toEqual(step.costs);
    await step.check?.();
  }
}
