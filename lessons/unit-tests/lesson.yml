format: 1
order: 14
topic: {en: Unit tests, fr: Les tests unitaires}
minutes: 30
requires: [window-edge, tests-as-a-gate]
panels: figures controls steps commands explanation rows model what-if

quotes:
  shown:
    sql: select count(*) from parcels
    step: 2
    value: 6
  truth:
    sql: select count(distinct parcel_id) from raw.scans
    step: 2
    value: 4
