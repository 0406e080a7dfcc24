models:
  - name: parcels
    columns:
      - name: parcel_id
        data_tests: [unique]

unit_tests:
  - name: the_boundary_is_included
    model: parcels
    overrides:
      macros: {is_incremental: true}
    given:
      - input: this
        rows:
          - {parcel_id: 1, scanned_at: "2026-04-10 12:00:00"}
      - input: source('raw', 'scans')
        rows:
          - {parcel_id: 2, scanned_at: "2026-04-10 11:59:59"}
          - {parcel_id: 3, scanned_at: "2026-04-10 12:00:00"}
    expect:
      rows:
        - {parcel_id: 3}

  - name: a_parcel_is_there_once
    model: parcels
    overrides:
      macros: {is_incremental: true}
    given:
      - input: this
        rows:
          - {parcel_id: 1, place: depot, scanned_at: "2026-04-10 12:00:00"}
      - input: source('raw', 'scans')
        rows:
          - {parcel_id: 1, place: van, scanned_at: "2026-04-11 08:00:00"}
          - {parcel_id: 1, place: door, scanned_at: "2026-04-11 10:00:00"}
    expect:
      rows:
        - {parcel_id: 1, place: door}
