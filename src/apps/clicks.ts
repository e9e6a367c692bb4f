import { isElement } from "../host/dom.ts";

/** Whether this is the second click of a double click, which must not roll again. */
export function isRepeat(event: Event): boolean {
  return "detail" in event && typeof event.detail === "number" && event.detail > 1;
}

/** The value of a `data-` attribute on the element or on the nearest one around it. */
export function dataOf(element: Element, name: string): string | undefined {
  return element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}

export function buttonOf({ target }: Event): HTMLButtonElement | null {
  return isElement(target) ? target.closest("button") : null;
}

/** A button that keeps the focus switches off Foundry's keys, and Space would press it again. */
export function blurClickedButtons(): void {
  const blur = (event: MouseEvent): void => {
    const isByMouse = event.detail > 0;
    if (isByMouse && buttonOf(event)?.closest(".bb")) buttonOf(event)?.blur();
  };
  document.addEventListener("click", blur, { capture: true });
}
