# All parcels are made up. The French is model-written.
format: 1
title: {en: Survive a second run, fr: Survivre à une seconde exécution}
adapter: snowflake

focus:
  model: scans
  row: {en: "Scan {scan_id}", fr: "Le scan {scan_id}"}

figures:
  - label: {en: Scans in the table, fr: Scans dans la table}
    sql: select count(*) from scans
    should_equal: truth
  - name: truth
    label: {en: Scans made, fr: Scans effectués}
    sql: select count(*) from raw.scans

pictures:
  - kind: runs

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-10-19 08:00:00
    load: {table: raw.scans, from: steps/scans.csv}
    dbt: run

  - name: {en: Two runs start together, fr: Deux exécutions démarrent ensemble}
    at: 2026-10-19 09:00:00
    sql: insert into raw.scans values (9, 506, 'Lille', '2026-10-19 08:10:00'), (10, 507, 'Lyon', '2026-10-19 08:30:00')
    dbt: [run, run]
    overlap: true

  - name: {en: A parcel is scanned again, fr: Un colis est scanné de nouveau}
    hidden: true
    at: 2026-10-19 10:00:00
    sql: insert into raw.scans values (11, 506, 'Lille', '2026-10-19 09:15:00')
    dbt: run

  - name: {en: Three runs start together, fr: Trois exécutions démarrent ensemble}
    hidden: true
    at: 2026-10-19 11:00:00
    sql: insert into raw.scans values (12, 507, 'Dijon', '2026-10-19 10:05:00'), (13, 508, 'Tours', '2026-10-19 10:05:00')
    dbt: [run, run, run]
    overlap: true
