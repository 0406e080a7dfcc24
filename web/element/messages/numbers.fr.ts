import { formatter } from "../../ui/format.js";

export const number = (value: number) => formatter("fr").number(value);
export const count = (value: number, one: string, many: string) => `${number(value)} ${value < 2 ? one : many}`;
