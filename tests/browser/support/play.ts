import { expect } from "vitest";
import { openTable } from "./table.ts";

/** A table with the starter fight, whose map the rules leave unread unless `map` is set. */
export async function starterTable(
  generation = 13,
  { map = false, ruleset = "saga", system = undefined } = {},
) {
  const prepare = ({ documents }) => {
    documents.Scene[0].flags = { "blaster-blade": { theatre: !map } };
  };
  return openTable({ generation, prepare, adventure: ruleset, system });
}

/** The starter fight, with a GM and a player in tabs of their own. */
export async function starterFight(generation = 13, options = {}) {
  const table = await starterTable(generation, options);
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  return { table, gm, player };
}

/** Runs a function in the page, as a macro would. `token(name)` finds a token's document. */
export function macro(tab, script, argument) {
  return tab.page.evaluate(
    `globalThis.token = (name) => game.scenes.active.tokens.getName(name);
    (${script})(${JSON.stringify(argument)})`,
  );
}

export const systemOf = (tab, name) =>
  macro(tab, (name) => token(name).actor.toObject().system, name);

export const change = (tab, name, values) =>
  macro(tab, async ([name, values]) => void (await token(name).actor.update(values)), [
    name,
    values,
  ]);

/** Waits until each tab holds these stored values for the token. `hp` is the current number. */
export async function expectState(tabs, name, { hp, ...rest }) {
  const expected = hp === undefined ? rest : { ...rest, hp: { value: hp } };
  for (const tab of [tabs].flat()) {
    await expect.poll(() => systemOf(tab, name)).toMatchObject(expected);
  }
}

export async function expectIcons(tab, name, icons) {
  const shown = () => macro(tab, (name) => [...token(name).actor.statuses].sort(), name);
  await expect.poll(shown).toEqual(icons.toSorted());
}

export const textOf = (locator) => expect.poll(() => locator.innerText());

export const button = (within, name) => within.getByRole("button", { name, exact: true });

export const cards = (tab) => tab.page.locator("#chat .chat-message:has(.bb-card)");

export const untilStatus = (card, status) =>
  card.locator(`.bb-act[data-status="${status}"]`).first().waitFor({ timeout: 20_000 });

export const dialogOf = (tab) => tab.page.locator(".bb-dialog");

export async function type(input, text) {
  await input.fill(text);
  await input.press("Tab");
}

/** Does something that posts a card, and gives that card. */
export async function posting(tab, action) {
  const before = await cards(tab).count();
  await action();
  const card = cards(tab).nth(before);
  await card.waitFor();
  return card;
}

/** Targets, opens the attacker's sheet and clicks the weapon. Gives the card. */
export async function shoot(tab, { by = "Scoundrel", weapon = "Blaster pistol", at, dice }) {
  const names = [at ?? []].flat();
  // A sheet covers the map, and to close and open it for each shot would be slow.
  if (await tab.page.locator(".bb-sheet").count())
    await macro(
      tab,
      (names) => canvas.tokens.setTargets(names.map((name) => token(name).id)),
      names,
    );
  else await tab.target(...names);
  const sheet = await tab.openSheet(by);
  await tab.dice(dice);
  return posting(tab, () => button(sheet, `Attack with ${weapon}`).click());
}

/** Opens an actor's sheet from the sidebar, which is the way to one who has no token. */
export async function openFromSidebar(tab, name) {
  await tab.page.locator("#actors-popout .directory-item").getByText(name, { exact: true }).click();
  const id = await macro(tab, (name) => game.actors.getName(name).sheet.id, name);
  return tab.page.locator(`.application[id="${id}"]`);
}

/** Takes an action as a macro would, with no dialog. `using` and `at` may be names. Gives the card. */
export const acting = (tab, by, action, { using, at = [], choices } = {}) =>
  posting(tab, () =>
    macro(
      tab,
      async ({ by, action, using, at, choices }) => {
        const { actor } = token(by);
        using = actor.items.getName(using)?.id ?? using;
        await actor.act(action, { using, targets: at.map(token), choices, dialog: false });
      },
      { by, action, using, at: [at].flat(), choices },
    ),
  );

export const deleteToken = (gm, name) =>
  macro(gm, async (name) => void (await token(name).delete()), name);

export const changeToken = (gm, name, values) =>
  macro(gm, async ([name, values]) => void (await token(name).update(values)), [name, values]);
