# All data is made up. The French is model-written.
format: 1
title: {en: "Two tickets, one second. Only one is counted.", fr: "Deux billets, la même seconde. Un seul est compté."}
description:
  en: A made-up cinema sends its ticket sales every night. Every run succeeds.
  fr: Un cinéma fictif envoie ses ventes chaque nuit. Chaque exécution réussit.

focus:
  model: tickets
  row: {en: "Ticket {ticket_id}", fr: "Le billet {ticket_id}"}
  amount: amount

controls:
  - var: operator
    label: {en: Comparison, fr: Comparaison}
    options: [">", ">="]
  - var: lookback_days
    label: {en: Lookback window, fr: Fenêtre de rattrapage}
    range: {min: 0, max: 7}
    unit: day
    window: true

figures:
  - label: {en: The report shows, fr: Le rapport affiche}
    sql: select coalesce(sum(amount), 0) from tickets
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: The tills took, fr: Les caisses ont encaissé}
    sql: select coalesce(sum(amount), 0) from raw.tickets
    currency: EUR

show:
  - label: {en: "Tickets in the table, with and without coalesce", fr: "Billets dans la table, avec et sans coalesce"}
    sql: >-
      select 'tickets' as model, count(*) as tickets from tickets
      union all
      select 'tickets_no_coalesce', count(*) from tickets_no_coalesce order by 1

steps:
  - name: {en: Nothing sold yet, fr: Encore aucune vente}
    at: 2026-03-01 06:00:00
    sql:
      - create schema raw
      - create table raw.tickets (ticket_id integer, sold_at timestamp, amount integer)
    dbt: run

  - name: {en: First sales, fr: Premières ventes}
    at: 2026-03-06 06:00:00
    sql: >-
      insert into raw.tickets values
      (1, '2026-03-01 18:00:00', 18),
      (2, '2026-03-04 14:00:00', 27),
      (3, '2026-03-05 20:00:00', 12)
    dbt: run
    checks:
      - name:
          en: Without coalesce, a table that was built empty stays empty
          fr: Sans coalesce, une table construite vide reste vide
        expect:
          - {node: tickets_no_coalesce, status: success}
          - {sql: select count(*) from tickets_no_coalesce, value: 0}
          - {table: tickets, equals: full refresh}

  - name: {en: A tie and a late ticket, fr: Une égalité et un retard}
    at: 2026-03-07 06:00:00
    sql: >-
      insert into raw.tickets values
      (4, '2026-03-05 20:00:00', 24),
      (5, '2026-03-02 20:00:00', 36),
      (6, '2026-03-06 20:00:00', 45)
    dbt: run
    checks:
      - name:
          en: The ticket on the watermark and the late one are left out
          fr: Le billet situé sur le watermark et le billet en retard sont écartés
        expect: {sql: select ticket_id from tickets, rows: [[1], [2], [3], [6]]}

  - name: {en: The next day, fr: Le lendemain}
    at: 2026-03-08 06:00:00
    sql: insert into raw.tickets values (7, '2026-03-07 20:00:00', 18)
    dbt: run
