import { strToU8, zipSync } from "fflate";

const OFFICE = "http://schemas.openxmlformats.org";

/** An xlsx workbook with a sheet of text cells for each `name: csv`. */
export function workbook(sheets) {
  const each = (write) => Object.entries(sheets).map(([name, csv], at) => write(at + 1, name, csv));
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (line) => `<row>${line.split(",").map(cell).join("")}</row>`;
  const link = (id, type, target) =>
    `<Relationship Id="r${id}" Type="${OFFICE}/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const listed = each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`).join("");
  const parts = [
    ["_rels/.rels", `<Relationships>${link(0, "officeDocument", "xl/workbook.xml")}</Relationships>`],
    [
      "xl/workbook.xml",
      `<workbook xmlns:r="${OFFICE}/officeDocument/2006/relationships"><sheets>${listed}</sheets></workbook>`,
    ],
    [
      "xl/_rels/workbook.xml.rels",
      `<Relationships>${each((id) => link(id, "worksheet", `worksheets/${id}.xml`)).join("")}</Relationships>`,
    ],
    ...each((id, _, csv) => [
      `xl/worksheets/${id}.xml`,
      `<worksheet><sheetData>${csv.split("\n").filter(Boolean).map(row).join("")}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, text]) => [path, strToU8(text)])));
}
