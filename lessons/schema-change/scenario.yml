# All orders are made up. The French is model-written.
format: 1
title:
  en: The new column is there. Its past is not.
  fr: La nouvelle colonne est là. Son passé, non.
description:
  en: Three models of made-up orders change a column, and meet the tables that their old versions built.
  fr: Trois modèles de commandes fictives changent une colonne, et retrouvent les tables de leur ancienne version.

focus:
  model: added
  row: {en: "Order {order_id}", fr: "La commande {order_id}"}

controls:
  - var: on_schema_change
    label: {en: Mode, fr: Mode}
    options: [ignore, fail, append_new_columns, sync_all_columns]
  - var: strategy
    label: {en: Strategy, fr: Stratégie}
    options: [delete+insert, merge]

figures:
  - label: {en: "Web sales, on the dashboard", fr: "Ventes web, au tableau de bord"}
    sql: select sum(amount) from added where channel = 'web'
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: The orders say, fr: Les commandes disent}
    sql: select sum(cast(amount as integer)) from raw.orders where channel = 'web'
    currency: EUR

pictures:
  - kind: grid
    rows: on_schema_change
    models: [added, removed, retyped]
    labels: &changes
      added: {en: A column added, fr: Colonne ajoutée}
      removed: {en: A column removed, fr: Colonne retirée}
      retyped: {en: A type changed, fr: Type changé}
  - kind: side-by-side
    models: [added, removed, retyped]
    columns: [order_id, amount, channel, coupon]
    labels: *changes

steps:
  - name: {en: The old models, fr: Les anciens modèles}
    at: 2026-10-18 09:00:00
    sql:
      - create schema raw
      - create table raw.orders (order_id integer, amount decimal(10, 2), coupon varchar, channel varchar, loaded_at timestamp)
      - >-
        insert into raw.orders values
        (1, 100, 'AUTUMN', 'web', '2026-10-18 08:00:00'),
        (2, 40, null, 'shop', '2026-10-18 08:00:00'),
        (3, 60, null, 'web', '2026-10-18 08:00:00')
    dbt: run

  - name: {en: The new models, fr: Les nouveaux modèles}
    at: 2026-10-19 09:00:00
    files:
      models/added.sql: steps/added.sql
      models/removed.sql: steps/removed.sql
      models/retyped.sql: steps/retyped.sql
    sql: >-
      insert into raw.orders values
      (4, 8.75, 'WELCOME', 'shop', '2026-10-19 08:00:00'), (5, 20, null, 'web', '2026-10-19 08:00:00')
    dbt: run
    checks:
      - name: {en: Only the new orders have a channel, fr: Seules les nouvelles commandes ont un canal}
        expect:
          - {node: added, status: success}
          - {sql: select order_id from added where channel is not null, rows: [[4], [5]]}

  - name: {en: A full refresh, fr: Une reconstruction complète}
    at: 2026-10-19 10:00:00
    dbt: run --full-refresh
    checks:
      - name: {en: A full refresh fills the column in, fr: Une reconstruction complète remplit la colonne}
        expect: {sql: select count(channel) from added, value: 5}
