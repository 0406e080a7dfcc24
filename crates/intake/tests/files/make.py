"""Writes the binary files that the tests read. Needs duckdb, openpyxl and pyarrow."""

from pathlib import Path

import duckdb
import openpyxl
import pyarrow.parquet

HERE = Path(__file__).parent
ORDERS = """
    select * from (values
        (1, 1234.50::decimal(20, 2), timestamp '2026-01-02 00:00:00', date '2026-01-02', true, 'café', 0.1::double),
        (2, -7.25, timestamp '2026-01-15 13:04:05.5', null, false, null, 2)
    ) as orders (id, amount, updated_at, day, paid, note, rate)
"""

for codec in ("snappy", "gzip", "zstd", "lz4", "brotli"):
    duckdb.sql(f"copy ({ORDERS}) to '{HERE}/{codec}.parquet' (compression {codec})")
duckdb.sql(f"copy (select 1 as id, [2] as items) to '{HERE}/nested.parquet'")
# As Spark writes it: INT96 timestamps; and the second page format, in several row groups.
pyarrow.parquet.write_table(
    pyarrow.parquet.read_table(HERE / "snappy.parquet"),
    HERE / "int96.parquet",
    compression="zstd",
    data_page_version="2.0",
    use_deprecated_int96_timestamps=True,
    row_group_size=1,
    store_schema=False,
)

workbook = openpyxl.Workbook()
workbook.active.title = "Notes"
workbook.active.append(["Made up"])
sheet = workbook.create_sheet("Orders")
orders = duckdb.sql(ORDERS)
for row in [["Orders of January"], [], orders.columns, *orders.fetchall()]:
    sheet.append(row)
workbook.save(HERE / "orders.xlsx")
