import type { Question } from "../../ui/confirm";

export const helpWarning = (what: string, isStrict: boolean, yes = "Go ahead"): Question => ({
  title: "This counts as help",
  text: `${what} marks this play as assisted, so a win will not count. ${
    isStrict ? "Here that lasts even after Restart." : "Restart begins a play that does."
  }`,
  yes,
});
