import { say } from "../host/say.ts";
import { reporting } from "../play/report.ts";
import { harmOrHeal } from "../play/party.ts";
import { buttonOf, isRepeat } from "./clicks.ts";
import { drawPartial, partialsLoaded } from "./templates.ts";

/** The windows are fetched only when someone wants them. */
const TOOLS = {
  party: {
    icon: "fa-people-group",
    forAll: true,
    open: async () => (await import("./party/window.ts")).openParty(),
  },
  opponents: {
    icon: "fa-skull",
    forAll: false,
    open: async () => (await import("./opponents/window.ts")).openOpponents(),
  },
  harmOrHeal: { icon: "fa-burst", forAll: false, open: () => harmOrHeal() },
};

/** Puts the evening's tools at the top of the list of actors. */
export function decorateActorList(): void {
  Hooks.on("renderActorDirectory", (_, element) => void addTools(element));
}

async function addTools(directory: HTMLElement): Promise<void> {
  await partialsLoaded();
  const offered = Object.entries(TOOLS).filter(([, { forAll }]) => forAll || game.user.isGM);
  const row = drawPartial("tools", {
    tools: offered.map(([id, { icon }]) => ({ id, icon, label: say(`BB.Tool.${id}`) })),
  });
  row.addEventListener("click", (event) => {
    const [, tool] = offered.find(([id]) => id === buttonOf(event)?.dataset.tool) ?? [];
    if (tool && !isRepeat(event)) void reporting<unknown>(tool.open);
  });
  directory.querySelector(".bb-tools")?.remove();
  directory.querySelector(".header-actions")?.after(row);
}
