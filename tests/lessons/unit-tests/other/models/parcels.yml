models:
  - name: parcels
    tests:
      - unique: {column_name: parcel_id}

unit_tests:
  - name: all_at_once
    model: parcels
    overrides: {macros: {is_incremental: true}}
    given:
      - input: this
        format: csv
        rows: |
          parcel_id,place,scanned_at
          9,depot,2026-01-05 00:00:00
      - input: source('raw', 'scans')
        format: csv
        rows: |
          parcel_id,place,scanned_at
          6,depot,2026-01-04 00:00:00
          7,depot,2026-01-05 00:00:00
          8,van,2026-01-06 00:00:00
          8,door,2026-01-07 00:00:00
    expect:
      format: csv
      rows: |
        parcel_id,place
        7,depot
        8,door
