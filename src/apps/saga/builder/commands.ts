export { chooseFor, receive } from "./drops.ts";
export { setClassLevels, takeBackLevel } from "./take-back.ts";
export { openBuilder } from "./window.ts";
