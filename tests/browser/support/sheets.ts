import { macro } from "./play.ts";

export const stat = (sheet, id) => sheet.locator(`[data-stat="${id}"] .bb-number`);
export const box = (sheet, name) => sheet.getByRole("textbox", { name, exact: true });

export async function created(gm, type) {
  const id = await macro(
    gm,
    async (type) => {
      const actor = await Actor.implementation.create({ name: "New", type });
      await actor.sheet.render({ force: true });
      return actor.sheet.id;
    },
    type,
  );
  return gm.page.locator(`[id="${id}"]`);
}
