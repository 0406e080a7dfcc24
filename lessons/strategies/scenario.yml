# All orders are made up. The French is model-written.
format: 1
title:
  en: One batch. Five strategies. Three different tables.
  fr: Un lot. Cinq stratégies. Trois tables différentes.
description:
  en: The same made-up orders go through each incremental strategy, and through a plain table. Every run succeeds.
  fr: Les mêmes commandes fictives passent par chaque stratégie incrémentale, et par une simple table. Chaque exécution réussit.

focus:
  model: by_overwrite
  row: {en: "Order {id}", fr: "La commande {id}"}

controls:
  - var: batch
    label: {en: The batch holds, fr: Le lot contient}
    options: [changed_rows, whole_days]
    labels:
      changed_rows: {en: the rows that changed, fr: les lignes modifiées}
      whole_days: {en: their whole days, fr: leurs journées entières}

figures:
  - label: {en: Overwriting days gives, fr: Écraser les journées donne}
    sql: select sum(amount) from by_overwrite
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: The orders say, fr: Les commandes disent}
    sql: select sum(amount) from raw.orders
    currency: EUR

pictures:
  - kind: side-by-side
    models: [by_append, by_delete_insert, by_merge, by_overwrite, by_microbatch, by_table]
    columns: [id, day, amount]
    labels:
      by_append: append
      by_delete_insert: delete+insert
      by_merge: merge
      by_overwrite: {en: insert_overwrite (imitated), fr: insert_overwrite (imitée)}
      by_microbatch: microbatch
      by_table: {en: a plain table, fr: une simple table}

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-10-18 09:00:00
    load: {table: raw.orders, from: steps/orders.csv}
    dbt: run

  - name: {en: A correction and a new order, fr: Une correction et une commande}
    at: 2026-10-19 09:00:00
    sql:
      - update raw.orders set amount = 150, loaded_at = '2026-10-19 08:00:00' where id = 3
      - insert into raw.orders values (5, '2026-10-18', 60, '2026-10-19 08:00:00')
    dbt: run
    checks:
      - name: {en: Append holds order 3 twice, fr: Append contient deux fois la commande 3}
        expect: {sql: select amount from by_append where id = 3, rows: [[200], [150]]}
      - name: {en: Overwriting its day loses order 4, fr: Écraser sa journée fait perdre la commande 4}
        expect: {sql: select count(*) from by_overwrite where id = 4, value: 0}
      - name: {en: The three other strategies are right, fr: Les trois autres stratégies sont justes}
        expect:
          - {table: by_delete_insert, equals: full refresh}
          - {table: by_merge, equals: full refresh}
          - {table: by_microbatch, equals: full refresh}

  - name: {en: "An old correction, a null key", fr: "Une correction ancienne, une clé nulle"}
    at: 2026-10-20 09:00:00
    sql:
      - update raw.orders set amount = 120, loaded_at = '2026-10-20 08:00:00' where id = 1
      - insert into raw.orders values (null, '2026-10-19', 25, '2026-10-20 08:00:00')
    dbt: run
    checks:
      - name: {en: Microbatch misses the old correction, fr: Microbatch manque la correction ancienne}
        expect: {sql: select amount from by_microbatch where id = 1, value: 100}

  - name: {en: The null key comes again, fr: La clé nulle revient}
    at: 2026-10-21 09:00:00
    sql: update raw.orders set loaded_at = '2026-10-21 08:00:00' where id is null
    dbt: run
    checks:
      - name: {en: "A null key matches nothing, so its row doubles", fr: "Une clé nulle ne correspond à rien : sa ligne est doublée"}
        expect:
          - {sql: select count(*) from by_merge where id is null, value: 2}
          - {sql: select count(*) from by_delete_insert where id is null, value: 2}
