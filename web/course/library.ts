// Fetches the course that lib/shared/course.js wrote: the runtime's own, or the one that the page's <main> names.

import { COURSE_INDEX, type Entry, readIndex } from "../../lib/shared/course.js";
import { filesUnder, unpackScenario } from "../../lib/shared/packed.js";
import type { Text } from "../../lib/shared/wasm/player.js";
import type { Edits } from "../element/source.js";
import { type Files, lessonUrl } from "../engine/client.js";
import { download, isOffline } from "../engine/download.js";
import { withTexts } from "../engine/text.js";

export type { Entry };

export async function loadCourse(): Promise<Entry[]> {
  const url = indexUrl();
  return readIndex(await download(url), url.href);
}

export function loadMaterial(entry: Entry): Promise<Files> {
  return loadPacked(new URL(entry.material, indexUrl()));
}

export function loadFigure(entry: Entry): Promise<Files> {
  return loadPacked(ownFigure(entry) ?? lessonUrl(entry.name));
}

/** Where the figure is, unless the runtime has it by name. */
export function ownFigure({ figure }: Entry): URL | undefined {
  return figure === undefined ? undefined : new URL(figure, indexUrl());
}

/** The lesson's Markdown, by language. */
export function lessonText(material: Files): Text {
  const texts = Object.entries(material).flatMap(([path, text]) => {
    const language = /^lesson\.([\w-]+)\.md$/.exec(path)?.[1];
    return language ? [[language, asText(text)]] : [];
  });
  return Object.fromEntries(texts);
}

/** Empty in a copy that was made without solutions. */
export function solutionOf(material: Files): Edits {
  return Object.fromEntries(
    Object.entries(filesUnder(material, "solution")).map(([path, text]) => [path, asText(text)]),
  );
}

function asText(content: Files[string]): string {
  return typeof content === "string" ? content.replace(/^\ufeff/, "").replaceAll("\r\n", "\n") : "";
}

function indexUrl(): URL {
  const own = isOffline ? undefined : document.querySelector("main")?.dataset.course;
  return own ? new URL(own, document.baseURI) : new URL(COURSE_INDEX, import.meta.url);
}

async function loadPacked(url: URL): Promise<Files> {
  return withTexts(unpackScenario(await download(url), url.href));
}
