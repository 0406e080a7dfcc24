# All data is made up. The French is model-written.
format: 1
title: {en: The region at the time of the order, fr: La région au moment de la commande}

focus:
  model: regional_orders
  row: {en: "Order {order_id}", fr: "La commande {order_id}"}

figures:
  - label: {en: Orders shown in the north, fr: Commandes affichées dans le nord}
    sql: select count(*) from regional_orders where region = 'north'
    should_equal: truth
  - name: truth
    label: {en: Orders placed there, fr: Commandes qui y ont été passées}
    sql: select count(*) from reference where region = 'north'

pictures:
  - kind: validity
    label:
      en: The regions that the snapshot holds, by customer
      fr: Les régions que contient le snapshot, par client
    sql: select customer_id, region, dbt_valid_from, dbt_valid_to from customer_history order by 1, 3
    at: select ordered_at, customer_id from raw.orders
    at_label: {en: order, fr: commande}

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-06-01 06:00:00
    sql:
      - create schema raw
      - create table raw.customers (customer_id integer, region varchar, updated_at timestamp)
      - insert into raw.customers values (1, 'north', '2026-05-20 00:00:00'), (2, 'south', '2026-05-22 00:00:00')
      - create table raw.orders (order_id integer, customer_id integer, ordered_at timestamp)
      - insert into raw.orders values (1, 1, '2026-05-26 10:00:00'), (2, 2, '2026-05-29 15:00:00')
    dbt: build
    reference: |
      order_id,region
      1,north
      2,south

  - name: {en: A customer moves, fr: Un client déménage}
    at: 2026-06-08 06:00:00
    sql:
      - update raw.customers set region = 'west', updated_at = '2026-06-04 00:00:00' where customer_id = 1
      - insert into raw.orders values (3, 1, '2026-06-02 11:00:00'), (4, 1, '2026-06-06 09:00:00')
    dbt: build
    reference: |
      order_id,region
      1,north
      2,south
      3,north
      4,west

  - name: {en: An order at the very instant of a move, fr: Une commande à l’instant même d’un déménagement}
    hidden: true
    at: 2026-06-15 06:00:00
    sql:
      - update raw.customers set region = 'north', updated_at = '2026-06-10 14:00:00' where customer_id = 2
      - insert into raw.orders values (5, 2, '2026-06-10 14:00:00')
    dbt: build
    reference: |
      order_id,region
      1,north
      2,south
      3,north
      4,west
      5,north

  - name: {en: An order from May arrives late, fr: Une commande de mai arrive en retard}
    hidden: true
    at: 2026-06-22 06:00:00
    sql: insert into raw.orders values (6, 2, '2026-05-30 12:00:00')
    dbt: build
    reference: |
      order_id,region
      1,north
      2,south
      3,north
      4,west
      5,north
      6,south
