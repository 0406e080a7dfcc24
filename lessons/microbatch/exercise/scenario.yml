# All data is made up. The French is model-written.
format: 1
title: {en: A microbatch that survives the weekend, fr: Un microbatch qui passe le week-end}

focus:
  model: rides
  row: {en: "Ride {ride_id}", fr: "Le trajet {ride_id}"}

figures:
  - label: {en: Rides in the table, fr: Trajets dans la table}
    sql: select count(*) from rides
    should_equal: truth
  - name: truth
    label: {en: Rides taken, fr: Trajets effectués}
    sql: select count(*) from raw.rides

steps:
  - name: {en: "Thursday, first build", fr: "Jeudi, première construction"}
    at: 2026-06-18 06:00:00
    sql:
      - create schema raw
      - create table raw.rides (ride_id integer, started_at timestamp, fare integer)
      - >-
        insert into raw.rides
        select n, timestamp '2026-05-31 20:00:00' + n * interval '12 hours', 3 + n % 5
        from generate_series(1, 34) as rides(n)
    dbt: run

  - name: {en: Friday, fr: Vendredi}
    at: 2026-06-19 06:00:00
    sql: insert into raw.rides values (35, '2026-06-18 08:00:00', 4)
    dbt: run

  - name: {en: Monday, fr: Lundi}
    at: 2026-06-22 06:00:00
    sql: >-
      insert into raw.rides values
      (36, '2026-06-19 17:00:00', 6),
      (37, '2026-06-20 11:00:00', 3),
      (38, '2026-06-21 15:00:00', 5)
    dbt: run

  - name: {en: The next Friday, fr: Le vendredi suivant}
    hidden: true
    at: 2026-06-26 06:00:00
    sql: insert into raw.rides values (39, '2026-06-25 09:00:00', 4)
    dbt: run

  - name:
      en: Monday, with a ride of Wednesday that came on Friday
      fr: Lundi, avec un trajet du mercredi arrivé le vendredi
    hidden: true
    at: 2026-06-29 06:00:00
    sql: insert into raw.rides values (40, '2026-06-24 18:00:00', 7), (41, '2026-06-28 10:00:00', 3)
    dbt: run
