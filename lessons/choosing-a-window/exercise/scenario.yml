# All data is made up. The French is model-written.
format: 1
title: {en: "A narrow window, and a weekly repair", fr: "Une fenêtre étroite, et une réparation par semaine"}

focus:
  model: sales
  row: {en: "Sale {sale_id}", fr: "La vente {sale_id}"}
  amount: amount

figures:
  - label: {en: The table holds, fr: La table contient}
    sql: select sum(amount) from sales
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: The sales add up to, fr: Les ventes totalisent}
    sql: select sum(amount) from raw.sales
    currency: EUR

steps:
  - name: {en: "Friday, first load", fr: "Vendredi, premier chargement"}
    at: 2026-10-02 06:00:00
    sql:
      - create schema raw
      - create table raw.sales (sale_id integer, sold_on date, amount integer)
      - >-
        insert into raw.sales
        select n, date '2026-06-03' + cast(n as integer), 20 + n % 7 * 5
        from generate_series(1, 120) as days(n)
    dbt: run

  - name: {en: "Saturday, two late sales", fr: "Samedi, deux ventes en retard"}
    at: 2026-10-03 06:00:00
    sql: insert into raw.sales values (121, '2026-10-02', 40), (122, '2026-09-28', 240), (123, '2026-09-18', 650)
    dbt: run

  - name: {en: Sunday's repair, fr: La réparation du dimanche}
    at: 2026-10-04 06:00:00
    sql: insert into raw.sales values (124, '2026-10-03', 35)
    dbt: &repair "run --vars '{repair: true}'"

  - name: {en: "Monday, a sale 30 days late", fr: "Lundi, une vente en retard de 30 jours"}
    hidden: true
    at: 2026-10-05 06:00:00
    sql: insert into raw.sales values (125, '2026-10-04', 30), (126, '2026-09-05', 900)
    dbt: run

  - name: {en: "Wednesday, a sale 5 days late", fr: "Mercredi, une vente en retard de 5 jours"}
    hidden: true
    at: 2026-10-07 06:00:00
    sql: insert into raw.sales values (127, '2026-10-06', 45), (128, '2026-10-02', 310)
    dbt: run

  - name: {en: Saturday, fr: Samedi}
    hidden: true
    at: 2026-10-10 06:00:00
    sql: insert into raw.sales values (129, '2026-10-09', 25)
    dbt: run

  - name: {en: The next Sunday's repair, fr: La réparation du dimanche suivant}
    hidden: true
    at: 2026-10-11 06:00:00
    dbt: *repair
