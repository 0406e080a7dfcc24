# All data is made up. The French is model-written.
format: 1
title: {en: Tests that catch four faulty models, fr: Des tests qui démasquent quatre modèles fautifs}

focus:
  model: parcels
  row: {en: "Parcel {parcel_id}", fr: "Le colis {parcel_id}"}

steps:
  - name: {en: The right model, fr: Le modèle juste}
    at: 2026-04-11 06:00:00
    sql:
      - create schema raw
      - create table raw.scans (parcel_id integer, place varchar, scanned_at timestamp)
      - insert into raw.scans values (1, 'depot', '2026-04-10 09:00:00'), (2, 'depot', '2026-04-10 12:00:00')
    dbt: [run, test]

  - name: {en: A model that drops the boundary, fr: Un modèle qui exclut la limite}
    files: {models/parcels.sql: steps/strict.sql}
    sql: insert into raw.scans values (3, 'depot', '2026-04-10 12:00:00')
    dbt: [run, test]

  - name: {en: A model with no filter, fr: Un modèle sans filtre}
    hidden: true
    files: {models/parcels.sql: steps/unfiltered.sql}
    dbt: test

  - name: {en: A model that keeps the oldest scan, fr: Un modèle qui garde le plus ancien scan}
    hidden: true
    files: {models/parcels.sql: steps/oldest.sql}
    dbt: test

  - name: {en: "A right model, written differently", fr: "Un modèle juste, écrit autrement"}
    hidden: true
    at: 2026-04-12 06:00:00
    files: {models/parcels.sql: steps/rewritten.sql}
    sql: insert into raw.scans values (1, 'van', '2026-04-11 08:00:00')
    dbt: [run, test]

  - name: {en: A model that appends, fr: Un modèle en append}
    hidden: true
    at: 2026-04-13 06:00:00
    files: {models/parcels.sql: steps/appending.sql}
    sql: insert into raw.scans values (1, 'door', '2026-04-12 10:00:00')
    dbt: [run, test]
