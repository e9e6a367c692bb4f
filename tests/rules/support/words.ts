export { inEnglish as words } from "../../../tools/build/words.ts";
