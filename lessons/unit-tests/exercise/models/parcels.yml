unit_tests:
  - name: a_scan_is_selected
    model: parcels
    overrides:
      macros: {is_incremental: false}
    given:
      - input: source('raw', 'scans')
        rows:
          - {parcel_id: 1, place: depot, scanned_at: "2026-04-10 12:00:00"}
    expect:
      rows:
        - {parcel_id: 1, place: depot}
