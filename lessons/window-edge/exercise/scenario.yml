# All data is made up. The French is model-written.
format: 1
title: {en: Lose no ticket at the edge, fr: Ne perdre aucun billet au bord de la fenêtre}

focus:
  model: tickets
  row: {en: "Ticket {ticket_id}", fr: "Le billet {ticket_id}"}
  amount: amount

figures:
  - label: {en: The report shows, fr: Le rapport affiche}
    sql: select coalesce(sum(amount), 0) from tickets
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: The tills took, fr: Les caisses ont encaissé}
    sql: select coalesce(sum(amount), 0) from raw.tickets
    currency: EUR

steps:
  - name: {en: Nothing sold yet, fr: Encore aucune vente}
    at: 2026-03-01 06:00:00
    sql:
      - create schema raw
      - create table raw.tickets (ticket_id integer, sold_at timestamp, amount integer)
    dbt: run

  - name: {en: Three weeks of sales, fr: Trois semaines de ventes}
    at: 2026-03-22 06:00:00
    sql: >-
      insert into raw.tickets
      select n, timestamp '2026-02-28 20:00:00' + n * interval '1 day', 9 + n % 4 * 9
      from generate_series(1, 21) as days(n)
    dbt: run

  - name: {en: A tie, fr: Une égalité}
    at: 2026-03-23 06:00:00
    sql: insert into raw.tickets values (22, '2026-03-21 20:00:00', 24), (23, '2026-03-22 20:00:00', 18)
    dbt: run

  - name: {en: A ticket two days late, fr: Un billet en retard de deux jours}
    hidden: true
    at: 2026-03-24 06:00:00
    sql: insert into raw.tickets values (24, '2026-03-20 21:00:00', 27), (25, '2026-03-23 20:00:00', 9)
    dbt: run

  - name:
      en: A ticket exactly three days older than the newest
      fr: Un billet qui a exactement trois jours de plus que le plus récent
    hidden: true
    at: 2026-03-25 06:00:00
    sql: insert into raw.tickets values (26, '2026-03-20 20:00:00', 36)
    dbt: run

  - name: {en: A night with no sale, fr: Une nuit sans vente}
    hidden: true
    at: 2026-03-26 06:00:00
    dbt: run
