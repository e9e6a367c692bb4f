/** ui.sidebar: one tab shows at a time, and a right click pops one out. */
import { query } from "../connection.ts";
import { strict } from "../strict.ts";
import { chat } from "./chat.ts";
import { actorList, itemList, journalList, packList } from "./directories.ts";
import { h, iconButton } from "./dom.ts";
import type { SidebarTab } from "./sidebar-tab.ts";
import { tracker } from "./tracker.ts";

const TABS: [SidebarTab, icon: string][] = [
  [chat, "comments"],
  [tracker, "shield-halved"],
  [actorList, "user"],
  [itemList, "suitcase"],
  [journalList, "book-open"],
  [packList, "book-atlas"],
];

let [active, isExpanded] = [query.get("tab") ?? "chat", query.get("sidebar") !== "collapsed"];

const buttons = TABS.map(([tab, icon]) => {
  const button = iconButton(icon, tab.title, () => {
    isExpanded = !isExpanded || active !== tab.tabName;
    sidebar.changeTab(tab.tabName, "primary");
  });
  button.oncontextmenu = () => (tab.renderPopout(), false);
  return button;
});

function show(): void {
  TABS.forEach(([tab], index) => {
    tab.root.hidden = !isExpanded || tab.tabName !== active;
    buttons[index]?.setAttribute("aria-pressed", String(!tab.root.hidden));
    if (!tab.root.hidden) tab.catchUp();
  });
}

export const sidebar = strict("ui.sidebar", {
  element: h(
    "aside",
    { id: "sidebar" },
    h("nav", { id: "sidebar-tabs", "aria-label": "Sidebar" }, ...buttons),
    ...TABS.map(([tab]) => tab.root),
  ),
  expand(): void {
    isExpanded = true;
    show();
  },
  changeTab(tab: string, group: string): void {
    if (group !== "primary") throw new Error(`The sidebar has no tab group "${group}".`);
    active = tab;
    show();
  },
});

/** The tracker and the actors start popped out, so that a newcomer has all of a fight in view. */
export function startSidebar(): void {
  show();
  const wanted = (query.get("popouts") ?? "combat,actors").split(",");
  for (const [tab] of TABS) if (wanted.includes(tab.tabName)) tab.renderPopout();
}
