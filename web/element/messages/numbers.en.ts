import { formatter } from "../../ui/format.js";

export const number = (value: number) => formatter("en").number(value);
export const count = (value: number, one: string, many: string) => `${number(value)} ${value === 1 ? one : many}`;
