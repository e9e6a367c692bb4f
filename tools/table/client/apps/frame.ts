/** The window around an application: its title bar, and moving and resizing it. */
import { closest, followDrag, h, iconButton } from "../page/dom.ts";
import type { ApplicationV2 } from "./application.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export function buildFrame(app: ApplicationV2): HTMLElement {
  const { tag, classes, window: options } = app.options;
  const close = iconButton("xmark", "Close", () => undefined, "header-control");
  close.dataset.action = "close";
  const header = h(
    "header.window-header",
    {},
    options.icon && h("i", { class: `window-icon ${options.icon}` }),
    h("h1.window-title"),
    close,
  );
  const content = h("section.window-content");
  content.classList.add(...(options.contentClasses ?? []));
  const handle = options.resizable && h("div.window-resize-handle");
  const frame = h(`${tag}.application`, { id: app.id }, header, content, handle);
  frame.classList.add(...classes);

  header.addEventListener("dblclick", () => void (app.minimized ? app.maximize() : app.minimize()));
  frame.addEventListener("pointerdown", (event) => {
    app.bringToFront();
    const { left, top, width, height } = frame.getBoundingClientRect();
    if (event.target === handle) {
      followDrag(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
    } else if (closest(event, ".window-header") === header && !closest(event, "button")) {
      followDrag(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
    }
  });
  return frame;
}

/** Sizes a window and keeps it on screen. As in Foundry, a new one opens in the middle. */
export function place(frame: HTMLElement, position: Position): void {
  const pixels = (value: unknown): string => (typeof value === "number" ? `${value}px` : "");
  const clamp = (value: number, max: number): number => Math.max(0, Math.min(value, max));
  Object.assign(frame.style, { width: pixels(position.width), height: pixels(position.height) });
  // Measuring makes the browser lay out the page there and then.
  const width =
    typeof position.width === "number" ? Math.min(position.width, innerWidth) : frame.offsetWidth;
  const height =
    typeof position.height === "number"
      ? Math.min(position.height, innerHeight)
      : frame.offsetHeight;
  position.left = clamp(position.left ?? (innerWidth - width) / 2, innerWidth - width);
  position.top = clamp(position.top ?? (innerHeight - height) / 2, innerHeight - height);
  Object.assign(frame.style, { left: pixels(position.left), top: pixels(position.top) });
}
