# All data is made up. The French is model-written.
format: 1
title: {en: The runs are back. Four days are not., fr: Les exécutions ont repris. Quatre jours manquent.}
description:
  en: Made-up bike rides are loaded one day at a time. Every run succeeds.
  fr: Des trajets fictifs à vélo sont chargés jour par jour. Chaque exécution réussit.

focus:
  model: rides
  row: {en: "Ride {ride_id}", fr: "Le trajet {ride_id}"}

controls:
  - var: lookback
    label: {en: Earlier days to redo (lookback), fr: Jours précédents à refaire (lookback)}
    range: {min: 1, max: 7}
    unit: day

figures:
  - label: {en: The table holds, fr: La table contient}
    sql: select count(*) from rides
    unit: {en: rides, fr: trajets}
    should_equal: truth
  - name: truth
    label: {en: The source holds, fr: La source contient}
    sql: select count(*) from raw.rides
    unit: {en: rides, fr: trajets}

pictures:
  - kind: bars
    label: {en: Rides in each daily batch, fr: Trajets dans chaque lot quotidien}
    sql: >-
      select cast(source.started_at as date), count(kept.ride_id), count(*)
      from raw.rides as source
      left join rides as kept using (ride_id)
      group by 1
      order by 1
    legend:
      expected: {en: Rides taken, fr: Trajets effectués}

steps:
  - name: {en: First build, fr: Première construction}
    at: 2026-06-02 23:00:00
    load: {table: raw.rides, from: steps/first-days.csv}
    dbt: run

  - name: {en: After an outage, fr: Après une panne}
    at: 2026-06-08 06:00:00
    load: {table: raw.rides, from: steps/next-days.csv, mode: append}
    dbt: run
    checks:
      - name:
          en: The run succeeds, and leaves out the days of the outage
          fr: L’exécution réussit, et laisse de côté les jours de la panne
        expect:
          - {node: rides, status: success}
          - {sql: select distinct day(started_at) from rides, rows: [[1], [2], [7]]}

  - name: {en: A backfill begins, fr: Début du rattrapage}
    at: 2026-06-08 09:00:00
    dbt: run --event-time-start 2026-06-03 --event-time-end 2026-06-05

  - name: {en: "It ends, with a new column", fr: "Sa fin, avec une colonne en plus"}
    at: 2026-06-08 11:00:00
    files: {models/rides.sql: steps/rides-with-km.sql}
    dbt: run --event-time-start 2026-06-05 --event-time-end 2026-06-07
    checks:
      - name:
          en: Only the days that ran after the change have the new column
          fr: Seuls les jours exécutés après le changement ont la nouvelle colonne
        expect: {sql: select distinct day(started_at) from rides where km is not null, rows: [[5], [6]]}

  - name: {en: Every day again, fr: Tous les jours refaits}
    at: 2026-06-08 14:00:00
    dbt: run --event-time-start 2026-06-01 --event-time-end 2026-06-08
    checks:
      - name:
          en: A backfill of every day equals a full refresh
          fr: Refaire tous les jours équivaut à une reconstruction complète
        expect: {table: rides, equals: full refresh}
