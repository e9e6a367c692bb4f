/** One tab of the sidebar. Its pop-out is a second instance, which draws everything again. */
import { guarded } from "../hooks.ts";
import { h, iconButton } from "./dom.ts";

export const popouts = h("div", { id: "popouts" });

export abstract class SidebarTab {
  popout: SidebarTab | undefined = undefined;
  readonly rendered = true;
  readonly root: HTMLElement;
  private isStale = true;

  constructor(
    readonly tabName: string,
    readonly title: string,
    readonly isPopout: boolean,
  ) {
    const id = isPopout ? `${tabName}-popout` : tabName;
    this.root = h(`section.sidebar-tab.${tabName}-sidebar`, {
      id,
      "aria-label": title,
      hidden: !isPopout,
    });
  }

  protected abstract draw(): void;
  protected abstract makePopout(): SidebarTab;

  get element(): HTMLElement {
    this.catchUp();
    return this.root;
  }

  /** A tab that is out of sight is drawn when it is next looked at. */
  render(): void {
    this.isStale = true;
    if (!this.root.hidden) this.catchUp();
    this.popout?.render();
  }

  catchUp(): void {
    if (!this.isStale) return;
    this.isStale = false;
    guarded(() => this.draw());
  }

  renderPopout(): void {
    if (this.popout) return;
    const popout = (this.popout = this.makePopout());
    const close = iconButton("xmark", `Close ${this.title}`, () => {
      frame.remove();
      this.popout = undefined;
    });
    const header = h("header.popout-header", {}, h("h1", {}, this.title), close);
    const frame = popouts.appendChild(h("div.sidebar-popout", {}, header, popout.root));
    popout.catchUp();
  }
}
