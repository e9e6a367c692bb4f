import { asList, type Data, randomID } from "./objects.ts";

/** v14 keeps a scene's image on a level, and puts each token on one. */
export function moveToLevel(scene: Data): void {
  const level = { _id: randomID(), name: "Ground", background: scene.background ?? {} };
  scene.levels = [level];
  delete scene.background;
  for (const token of asList(scene.tokens)) token.level = level._id;
}
