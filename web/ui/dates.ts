import { language } from "../runtime/language";

/** In English the day comes before the month. */
export const formatDate = (date: Date, options: Intl.DateTimeFormatOptions): string =>
  date.toLocaleString(language === "en" ? "en-GB" : language, options);
