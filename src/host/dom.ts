// In v14 a window can be detached. Its elements are then of another realm, and fail `instanceof`.

export function isElement(target: unknown): target is HTMLElement {
  return (
    typeof target === "object" &&
    target !== null &&
    "nodeType" in target &&
    target.nodeType === Node.ELEMENT_NODE
  );
}

export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  target: unknown,
  tag: Tag,
): target is HTMLElementTagNameMap[Tag] {
  return isElement(target) && target.localName === tag;
}
