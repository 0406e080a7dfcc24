format: 1
task:
  en: |
    The source keeps a booking for 90 days after its `booked_on`, then expires it. Within those days, a booking can be
    cancelled or erased.

    Change the model so that a cancelled booking is no longer `confirmed`, an erased one is gone, and an expired one
    stays, even if someone runs `dbt run --full-refresh`.
  fr: |
    La source garde une réservation 90 jours après son `booked_on`, puis la purge. Pendant ce délai, une réservation
    peut être annulée ou effacée.

    Modifiez le modèle pour qu’une réservation annulée ne soit plus `confirmed`, qu’une réservation effacée disparaisse,
    et qu’une réservation purgée reste, même si quelqu’un lance `dbt run --full-refresh`.
edit: [models/bookings.sql]

expect:
  - table: bookings
    sql: select booking_id, amount from bookings where status = 'confirmed'
    equals: select booking_id, amount from reference where status = 'confirmed'
    key: booking_id
    row: {en: "Booking {booking_id}", fr: "La réservation {booking_id}"}
    why:
      en: Cancelled and erased bookings must stop counting. Those that the source has only expired must stay.
      fr: >-
        Les réservations annulées ou effacées ne doivent plus compter. Celles que la source a seulement purgées doivent
        rester.
  - table: bookings
    sql: select booking_id from bookings where booking_id = 3
    equals: select booking_id from reference where booking_id = 3
    key: booking_id
    row: {en: "Booking {booking_id}", fr: "La réservation {booking_id}"}
    from: 4
    why:
      en: An erased booking must leave the table, even one that was already cancelled.
      fr: Une réservation effacée doit quitter la table, même si elle était déjà annulée.

hints:
  - en: A cancellation must enter the batch to replace the confirmed row.
    fr: Une annulation doit entrer dans le lot pour remplacer la ligne confirmée.
  - en: A `post_hook` can delete from `{{ this }}` the keys that the source lacks. Which of those must it leave alone?
    fr: Un `post_hook` peut supprimer de `{{ this }}` les clés absentes de la source. Lesquelles doit-il épargner ?
  - en: Limit the hook to `booked_on >= current_date - 90`, and set `full_refresh=false`.
    fr: Limitez le hook à `booked_on >= current_date - 90`, et indiquez `full_refresh=false`.
