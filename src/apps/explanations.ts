import { isElement } from "../host/dom.ts";

const GAP = 6;

/** Shows how a number was made while it is hovered over or has the focus. */
export function explainOnHover(root: HTMLElement): void {
  let shown: HTMLElement | null = null;

  const show = (target: EventTarget | null): void => {
    const number = isElement(target) ? target.closest(".bb-explained") : null;
    const breakdown = number?.querySelector<HTMLElement>(".bb-breakdown") ?? null;
    if (breakdown === shown) return;
    if (shown?.isConnected) shown.hidePopover();
    shown = breakdown;
    if (!number || !breakdown) return;
    // As a popover it lies above every window, where no scrolling panel can clip it.
    breakdown.showPopover();
    place(breakdown, number.getBoundingClientRect());
  };

  root.addEventListener("pointerover", ({ target }) => show(target));
  root.addEventListener("focusin", ({ target }) => show(target));
  for (const leaving of ["pointerleave", "focusout", "dragstart"]) {
    root.addEventListener(leaving, () => show(null));
  }
}

function place(breakdown: HTMLElement, anchor: DOMRect): void {
  const { clientWidth, clientHeight } = breakdown.ownerDocument.documentElement;
  const { width, height } = breakdown.getBoundingClientRect();
  const below = anchor.bottom + GAP;
  const left = Math.min(anchor.left + (anchor.width - width) / 2, clientWidth - width - GAP);
  breakdown.style.left = `${Math.max(GAP, left)}px`;
  breakdown.style.top = `${below + height > clientHeight ? anchor.top - GAP - height : below}px`;
}
