# All data is made up. The French is model-written.
format: 1
title: {en: "Append, then deduplicate", fr: "Ajouter, puis dédoublonner"}

focus:
  model: tap_log
  row: {en: "Tap {tap_id}", fr: "La validation {tap_id}"}
  amount: fare

figures:
  - label: {en: The report shows, fr: Le rapport affiche}
    sql: select sum(fare) from taps
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: Passengers paid, fr: Les voyageurs ont payé}
    sql: select sum(fare) from (select distinct tap_id, fare from raw.taps)
    currency: EUR

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-05-21 05:00:00
    sql:
      - create schema raw
      - create table raw.taps (tap_id integer, tapped_at timestamp, fare integer, loaded_at timestamp)
      - >-
        insert into raw.taps
        select n, timestamp '2026-04-30 08:00:00' + n * interval '1 day', 2 + n % 3,
        timestamp '2026-05-01 04:00:00' + n * interval '1 day'
        from generate_series(1, 20) as days(n)
    dbt: run

  - name: {en: An ordinary night, fr: Une nuit ordinaire}
    at: 2026-05-22 05:00:00
    sql: insert into raw.taps values (21, '2026-05-21 08:00:00', 3, '2026-05-22 04:00:00')
    dbt: run

  - name: {en: A retry, fr: Un renvoi}
    at: 2026-05-23 05:00:00
    sql: insert into raw.taps values (21, '2026-05-21 08:00:00', 3, '2026-05-23 04:00:00')
    dbt: run

  - name:
      en: A tap from April, and two taps in the same second
      fr: Une validation d’avril, et deux validations à la même seconde
    hidden: true
    at: 2026-05-24 05:00:00
    sql: >-
      insert into raw.taps values
      (22, '2026-04-11 18:00:00', 4, '2026-05-24 04:00:00'),
      (23, '2026-05-23 08:00:00', 2, '2026-05-24 04:00:00'),
      (24, '2026-05-23 08:00:00', 2, '2026-05-24 04:00:00')
    dbt: run

  - name: {en: The run is started again, fr: L’exécution est relancée}
    hidden: true
    at: 2026-05-24 07:00:00
    dbt: run
