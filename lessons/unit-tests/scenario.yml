# All data is made up. The French is model-written.
format: 1
title:
  en: Every unit test passes. The table has duplicates.
  fr: Tous les tests unitaires passent. La table a des doublons.
description:
  en: A model keeps the latest scan of each made-up parcel, and two unit tests say that it does.
  fr: Un modèle garde le dernier scan de chaque colis fictif, et deux tests unitaires le confirment.

focus:
  model: parcels
  row: {en: "Parcel {parcel_id}", fr: "Le colis {parcel_id}"}

controls:
  - var: strategy
    label: {en: Strategy, fr: Stratégie}
    options: [append, merge]
  - var: operator
    label: {en: Comparison, fr: Comparaison}
    options: [">=", ">"]

figures:
  - label: {en: Rows in the table, fr: Lignes dans la table}
    sql: select count(*) from parcels
    should_equal: truth
  - name: truth
    label: {en: Parcels, fr: Colis}
    sql: select count(distinct parcel_id) from raw.scans

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-04-11 06:00:00
    sql:
      - create schema raw
      - create table raw.scans (parcel_id integer, place varchar, scanned_at timestamp)
      - insert into raw.scans values (1, 'depot', '2026-04-10 09:00:00'), (2, 'depot', '2026-04-10 12:00:00')
    dbt: [run, "test --select test_type:unit"]

  - name: {en: "New scans, and the unit tests", fr: "De nouveaux scans, et les tests unitaires"}
    at: 2026-04-12 06:00:00
    sql: >-
      insert into raw.scans values
      (3, 'depot', '2026-04-10 12:00:00'),
      (1, 'van', '2026-04-11 08:00:00'),
      (1, 'door', '2026-04-11 10:00:00'),
      (4, 'depot', '2026-04-11 15:00:00')
    dbt: [run, "test --select test_type:unit"]
    checks:
      - name:
          en: Both unit tests pass, and parcel 1 is in the table twice
          fr: Les deux tests unitaires passent, et le colis 1 est deux fois dans la table
        expect:
          - {node: the_boundary_is_included, status: pass}
          - {node: a_parcel_is_there_once, status: pass}
          - {sql: select count(*) from parcels where parcel_id = 1, value: 2}

  - name: {en: A test on the table, fr: Un test sur la table}
    dbt: test --select test_type:data
    checks:
      - name: {en: A data test sees the duplicates, fr: Un test de données voit les doublons}
        expect: {node: unique_parcels_parcel_id, status: fail}
