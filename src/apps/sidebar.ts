import { isChosen } from "../data/chosen-ruleset.ts";
import { reporting } from "../play/report.ts";
import { harmOrHeal } from "../play/party.ts";
import { buttonOf, isRepeat } from "./clicks.ts";
import type { Game } from "./game.ts";
import { drawPartial, partialsLoaded } from "./templates.ts";

export interface Tool {
  id: string;
  /** A translation key. */
  label: string;
  icon: string;
  forPlayers?: true;
  open: () => Promise<unknown>;
}

/** The windows are fetched only when someone wants them. */
const TOOLS: Tool[] = [
  {
    id: "party",
    label: "BB.Tool.party",
    icon: "fa-people-group",
    forPlayers: true,
    open: async () => (await import("./party/window.ts")).openParty(),
  },
  {
    id: "opponents",
    label: "BB.Tool.opponents",
    icon: "fa-skull",
    open: async () => (await import("./opponents/window.ts")).openOpponents(),
  },
  { id: "harmOrHeal", label: "BB.Tool.harmOrHeal", icon: "fa-burst", open: () => harmOrHeal() },
];

/** Puts the evening's tools at the top of the list of actors. */
export function decorateActorList(games: Game[]): void {
  Hooks.on("renderActorDirectory", (_, element) => {
    const own = games.find(({ ruleset }) => isChosen(ruleset))?.tools ?? [];
    void addTools(
      element,
      [...TOOLS, ...own].filter(({ forPlayers }) => forPlayers ?? game.user.isGM),
    );
  });
}

async function addTools(directory: HTMLElement, tools: Tool[]): Promise<void> {
  await partialsLoaded();
  const row = drawPartial("tools", { tools });
  row.addEventListener("click", (event) => {
    const tool = tools.find(({ id }) => id === buttonOf(event)?.dataset.tool);
    if (tool && !isRepeat(event)) void reporting(tool.open);
  });
  directory.querySelector(".bb-tools")?.remove();
  directory.querySelector(".header-actions")?.after(row);
}
