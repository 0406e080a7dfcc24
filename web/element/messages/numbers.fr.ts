import { formatter } from "../../i18n/format.js";

export const number = (value: number) => formatter("fr").number(value);
export const count = (value: number, one: string, many: string) => `${number(value)} ${value < 2 ? one : many}`;
