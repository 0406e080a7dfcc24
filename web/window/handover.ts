// The way from "Your data" to a model: the open table goes along, with what the reader has said of it.

/** Where "Your model" takes it up. */
export const HANDOVER_ADDRESS = "#your-model/exports";

export interface Handover {
  file: File;
  columns: string[];
  arrival?: string;
  key: string[];
  every?: string;
  at?: string;
  /** A column of the file, which the model may have too. */
  amount?: string;
  /** Whether the advisor had settings for reading the file, such as a time zone, which a replay does not take. */
  hadReadingOptions: boolean;
}

let waiting: Handover | undefined;

export function handOver(handover: Handover): void {
  waiting = handover;
  location.hash = HANDOVER_ADDRESS;
}

/** It is given once. */
export function takeHandover(): Handover | undefined {
  const taken = waiting;
  waiting = undefined;
  return taken;
}
