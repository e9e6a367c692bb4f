export async function openBuilder(actor: Actor.Implementation): Promise<void> {
  await Promise.resolve(actor);
}
export async function takeBackLevel(actor: Actor.Implementation): Promise<void> {
  await Promise.resolve(actor);
}
export async function chooseFor(actor: Actor.Implementation, id: string): Promise<void> {
  await Promise.resolve([actor, id]);
}
export async function receive(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Promise<void> {
  await actor.createEmbeddedDocuments("Item", [item.toObject()]);
}
