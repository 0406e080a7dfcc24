# All data is made up. The French is model-written.
format: 1
title: {en: "A test that sees drift, and only drift", fr: "Un test qui voit la dérive, et elle seule"}

focus:
  model: orders
  row: {en: "Order {order_id}", fr: "La commande {order_id}"}

figures:
  - label: {en: Orders in the table, fr: Commandes dans la table}
    sql: select count(*) from orders
    should_equal: truth
  - name: truth
    label: {en: Orders in the source, fr: Commandes dans la source}
    sql: select count(*) from raw.orders

steps:
  - name: {en: No drift, fr: Aucune dérive}
    at: 2026-11-11 06:00:00
    sql:
      - create schema raw
      - create table raw.orders (order_id integer, ordered_on date, amount integer)
      - >-
        insert into raw.orders
        select n, date '2026-10-01' + cast(2 * n as integer), 20 + n % 6 * 10
        from generate_series(1, 20) as days(n)
    dbt: build

  - name: {en: A late order, fr: Une commande en retard}
    at: 2026-11-12 06:00:00
    sql: insert into raw.orders values (21, '2026-11-03', 65)
    dbt: build

  - name: {en: A full refresh, fr: Une reconstruction complète}
    dbt: build --full-refresh

  - name: {en: An order of four weeks ago is corrected, fr: Une commande d’il y a quatre semaines est corrigée}
    hidden: true
    sql: update raw.orders set amount = 15 where order_id = 7
    dbt: build

  - name: {en: Another full refresh, fr: Une nouvelle reconstruction}
    hidden: true
    dbt: build --full-refresh

  - name: {en: An order is deleted at the source, fr: Une commande est supprimée à la source}
    hidden: true
    sql: delete from raw.orders where order_id = 14
    dbt: build

  - name:
      en: That order is restored, and those older than 30 days expire
      fr: Cette commande est rétablie, et celles de plus de 30 jours sont purgées
    hidden: true
    sql:
      - insert into raw.orders values (14, '2026-10-29', 40)
      - delete from raw.orders where ordered_on < current_date - 31
    dbt: build
