import { valueAt } from "../../rules/core/changes.ts";
import { saveNotes } from "../input-keeper.ts";
import { type Checks, expectSame, expectSoon, required, stored } from "./check.ts";
import { scratch } from "./stage.ts";

type WithSheet = Actor.Implementation | Item.Implementation;

function isWindow(sheet: unknown): sheet is foundry.applications.api.ApplicationV2 {
  return sheet instanceof foundry.applications.api.ApplicationV2;
}

async function opened<T>(
  document: WithSheet,
  look: (element: HTMLElement, sheet: foundry.applications.api.ApplicationV2) => Promise<T> | T,
): Promise<T> {
  const sheet: unknown = document.sheet;
  const app = required(isWindow(sheet) ? sheet : null, document.type);
  try {
    await app.render({ force: true });
    required(app.element.querySelector(".window-content .bb-identity"), document.type);
    return await look(app.element, app);
  } finally {
    await app.close({ animate: false });
  }
}

async function openEach(
  kind: typeof Actor.implementation | typeof Item.implementation,
): Promise<void> {
  for (const type of kind.TYPES.filter((each) => each !== "base" && !each.includes("."))) {
    const document = await scratch<WithSheet>(kind, { type });
    await opened(document, () => undefined);
  }
}

export const SHEETS: Checks = {
  actorSheets: () => openEach(Actor.implementation),
  itemSheets: () => openEach(Item.implementation),

  frame: ({ hero }) =>
    opened(hero, async (frame, sheet) => {
      const part = frame.querySelector(".bb-actor");
      await sheet.render({ force: true });
      expectSame(
        [frame.tagName, sheet.element === frame, frame.querySelector(".bb-actor") === part],
        ["FORM", true, false],
      );
    }),

  tabs: ({ hero }) =>
    opened(hero, (frame) => {
      frame.querySelector<HTMLElement>('[data-action="tab"][data-tab="gear"]')?.click();
      expectSame(frame.querySelector<HTMLElement>(".tab.active")?.dataset.tab, "gear");
    }),

  edit: ({ hero }) =>
    opened(hero, async (frame) => {
      const input = required(
        frame.querySelector<HTMLInputElement>('input[data-pool="hp"]'),
        "input",
      );
      input.value = "-3";
      input.dispatchEvent(new Event("change", { bubbles: true }));
      await expectSoon(() => stored(hero, "system.hp.value"), 7);
    }),

  notes: ({ hero }) =>
    opened(hero, async (frame) => {
      frame.querySelector<HTMLElement>('[data-action="tab"][data-tab="notes"]')?.click();
      const editor = required(frame.querySelector("prose-mirror"), "prose-mirror");
      Reflect.set(editor, "open", true);
      const page = (): Element | null => editor.querySelector("[contenteditable]");
      await expectSoon(() => page() !== null && editor.matches(".active"), true);
      (page()?.querySelector("p") ?? page())?.append("1138");
      // An editor reads what has changed in its page a moment later.
      await new Promise((resolve) => setTimeout(resolve, 100));
      saveNotes(frame);
      await expectSoon(() => String(stored(hero, "system.notes")).includes("1138"), true);
    }),

  dragging: ({ hero }) =>
    opened(hero, (frame) => {
      const dataTransfer = new DataTransfer();
      required(frame.querySelector(".draggable[data-item-id]"), ".draggable").dispatchEvent(
        new DragEvent("dragstart", { bubbles: true, dataTransfer }),
      );
      const dragged: unknown = JSON.parse(dataTransfer.getData("text/plain"));
      expectSame(
        [valueAt(dragged, ["type"]), valueAt(dragged, ["uuid"])],
        ["Item", hero.items.contents[0]?.uuid],
      );
    }),

  minimizing: ({ hero }) =>
    opened(hero, async (frame, sheet) => {
      await sheet.minimize();
      await expectSoon(() => frame.offsetHeight < 100, true);
      await sheet.maximize();
    }),

  styles: ({ hero }) =>
    opened(hero, (frame) => {
      const buttons = [...frame.querySelectorAll<HTMLElement>(".window-content button")];
      const spilling = buttons.filter(
        ({ scrollHeight, clientHeight }) => clientHeight > 0 && scrollHeight > clientHeight + 4,
      );
      expectSame(
        [
          getComputedStyle(frame).getPropertyValue("--bb-radius") !== "",
          spilling.map(({ textContent }) => textContent?.trim()),
        ],
        [true, []],
      );
    }),
};
