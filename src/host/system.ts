export const SYSTEM_ID = "blaster-blade";

/** The address of one of the system's own files. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

/** Tells this browser tab from others of the same user. */
export const TAB_ID = foundry.utils.randomID();

/** Foundry's generation: 13 or 14. */
export function generation(): number {
  return game.release.generation;
}
