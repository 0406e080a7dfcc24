import { formatter } from "../../i18n/format.js";

export const number = (value: number) => formatter("en").number(value);
export const count = (value: number, one: string, many: string) => `${number(value)} ${value === 1 ? one : many}`;
