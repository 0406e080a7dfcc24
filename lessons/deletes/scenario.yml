# All data is made up. The French is model-written.
format: 1
title:
  en: The booking is cancelled. The revenue is still there.
  fr: La réservation est annulée. Le chiffre d’affaires est resté.
description:
  en: The bookings of a made-up hotel leave the source in three ways.
  fr: Les réservations d’un hôtel fictif quittent la source de trois façons.

focus:
  model: bookings
  row: {en: "Booking {booking_id}", fr: "La réservation {booking_id}"}
  amount: amount

controls:
  - var: cancellations
    label: {en: Cancelled rows, fr: Lignes annulées}
    options: [filtered, flagged]
    labels:
      filtered: {en: Filtered out, fr: Filtrées}
      flagged: {en: Kept and flagged, fr: Gardées et marquées}
  - var: deletes
    label: {en: Deleted rows, fr: Lignes supprimées}
    options: [ignored, followed]
    labels:
      ignored: {en: Ignored, fr: Ignorées}
      followed: {en: Removed by a hook, fr: Retirées par un hook}

figures:
  - label: {en: The dashboard shows, fr: Le tableau de bord affiche}
    sql: select sum(amount) from bookings where status = 'confirmed'
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: The hotel expects, fr: L’hôtel attend}
    sql: select sum(amount) from reference where status = 'confirmed'
    currency: EUR

pictures:
  - kind: bars
    label: {en: "Would a full refresh be right?", fr: "Une reconstruction complète serait-elle juste ?"}
    sql: >-
      with truth as (select sum(amount) as total from reference where status = 'confirmed')
      select 'kept', sum(amount), any_value(total) from bookings, truth where status = 'confirmed'
      union all
      select 'rebuilt', sum(amount), any_value(total)
      from full_refresh.bookings, truth
      where status = 'confirmed'
      order by 1
    currency: EUR
    labels:
      kept: {en: The table, fr: La table}
      rebuilt: {en: A full refresh, fr: Une reconstruction}
    legend:
      expected: {en: The hotel expects, fr: L’hôtel attend}

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-06-29 06:00:00
    load: {table: raw.bookings, from: steps/bookings.csv}
    dbt: run
    reference: |
      booking_id,status,amount
      1,confirmed,300
      2,confirmed,150
      3,confirmed,240
      4,confirmed,180
      5,confirmed,130

  - name: {en: A cancellation, fr: Une annulation}
    at: 2026-06-30 06:00:00
    sql: update raw.bookings set status = 'cancelled', loaded_at = '2026-06-30 05:00:00' where booking_id = 3
    dbt: run
    reference: |
      booking_id,status,amount
      1,confirmed,300
      2,confirmed,150
      3,cancelled,240
      4,confirmed,180
      5,confirmed,130
    checks:
      - name:
          en: The cancelled booking is still confirmed in the table
          fr: La réservation annulée est toujours confirmée dans la table
        expect: {sql: select status from bookings where booking_id = 3, value: confirmed}

  - name: {en: An erasure request, fr: Une demande d’effacement}
    at: 2026-07-01 06:00:00
    sql: delete from raw.bookings where email = 'guest4@example.com'
    dbt: run
    reference: |
      booking_id,status,amount
      1,confirmed,300
      2,confirmed,150
      3,cancelled,240
      5,confirmed,130
    checks:
      - name: {en: The erased guest is still in the table, fr: Le client effacé est toujours dans la table}
        expect: {sql: select count(*) from bookings where email = 'guest4@example.com', value: 1}

  - name: {en: The source expires its history, fr: La source purge son historique}
    at: 2026-07-25 06:00:00
    sql:
      - delete from raw.bookings where booked_on < current_date - 90
      - insert into raw.bookings values (6, 'confirmed', 210, 'guest6@example.com', '2026-07-24', '2026-07-25 05:00:00')
    dbt: run
    reference: |
      booking_id,status,amount
      1,confirmed,300
      2,confirmed,150
      3,cancelled,240
      5,confirmed,130
      6,confirmed,210
    checks:
      - name:
          en: A full refresh would lose the April bookings
          fr: Une reconstruction complète perdrait les réservations d’avril
        expect:
          - {sql: select count(*) from bookings where booking_id <= 2, value: 2}
          - {sql: select count(*) from full_refresh.bookings where booking_id <= 2, value: 0}
