# All data is made up. The French is model-written.
format: 1
title: {en: The latest status of each parcel, fr: Le dernier statut de chaque colis}

focus:
  model: parcels
  row: {en: "Parcel {parcel_id}", fr: "Le colis {parcel_id}"}

figures:
  - label: {en: Shown as delivered, fr: Affichés comme livrés}
    sql: select count(*) from parcels where status = 'delivered'
    should_equal: truth
  - name: truth
    label: {en: Really delivered, fr: Réellement livrés}
    sql: select count(distinct parcel_id) from raw.scans where status = 'delivered'

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-02-21 05:00:00
    sql:
      - create schema raw
      - >-
        create table raw.scans (scan_id integer, parcel_id integer, status varchar, scanned_at timestamp, loaded_at
        timestamp)
      - >-
        insert into raw.scans
        select n, (n + 1) // 2, if(n % 2 = 1, 'sent', 'delivered'),
        timestamp '2026-01-28 10:00:00' + n * interval '1 day', timestamp '2026-01-29 04:00:00' + n * interval '1 day'
        from generate_series(1, 23) as days(n)
    dbt: run

  - name: {en: Two scans in one second, fr: Deux scans à la même seconde}
    at: 2026-02-22 05:00:00
    sql: >-
      insert into raw.scans values
      (24, 12, 'in van', '2026-02-21 11:00:00', '2026-02-22 04:00:00'),
      (25, 12, 'delivered', '2026-02-21 11:00:00', '2026-02-22 04:00:00')
    dbt: run

  - name: {en: An old scan arrives last, fr: Un ancien scan arrive en dernier}
    at: 2026-02-23 05:00:00
    sql: insert into raw.scans values (26, 3, 'in van', '2026-02-03 07:00:00', '2026-02-23 04:00:00')
    dbt: run

  - name: {en: The same scan twice, fr: Deux fois le même scan}
    hidden: true
    at: 2026-02-24 05:00:00
    sql: >-
      insert into raw.scans values
      (27, 13, 'sent', '2026-02-23 09:00:00', '2026-02-24 04:00:00'),
      (27, 13, 'sent', '2026-02-23 09:00:00', '2026-02-24 04:00:00')
    dbt: run

  - name: {en: A late scan that is its parcel's latest, fr: "Un scan en retard, qui est le dernier de son colis"}
    hidden: true
    at: 2026-02-25 05:00:00
    sql: insert into raw.scans values (28, 1, 'returned', '2026-02-02 15:00:00', '2026-02-25 04:00:00')
    dbt: run

  - name: {en: The earlier of two tied scans comes again, fr: Le premier de deux scans à égalité revient}
    hidden: true
    at: 2026-02-26 05:00:00
    sql: insert into raw.scans values (24, 12, 'in van', '2026-02-21 11:00:00', '2026-02-26 04:00:00')
    dbt: run
