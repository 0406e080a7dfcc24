# All data is made up. The French is model-written.
format: 1
title:
  en: The price rose today. Last week's revenue rose too.
  fr: Le prix a monté aujourd’hui. Les ventes passées aussi.
description:
  en: The sales of a made-up shop are priced by a join to its products.
  fr: Les ventes d’une boutique fictive sont valorisées par une jointure sur ses produits.

focus:
  model: priced_sales
  row: {en: "Sale {sale_id}", fr: "La vente {sale_id}"}

controls:
  - var: prices
    label: {en: Source of prices, fr: Origine des prix}
    options: [current, history]
    labels:
      current: {en: Current row, fr: Ligne actuelle}
      history: {en: Snapshot, fr: Snapshot}
  - var: strategy
    label: {en: Snapshot strategy, fr: Stratégie du snapshot}
    options: [timestamp, check]

figures:
  - label: {en: The report shows, fr: Le rapport affiche}
    sql: select sum(amount) from priced_sales
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: Customers paid, fr: Les clients ont payé}
    sql: select sum(amount) from reference
    currency: EUR

pictures:
  - kind: validity
    label: {en: The prices that the snapshot holds, fr: Les prix que contient le snapshot}
    sql: >-
      select product, history.price || ' €', dbt_valid_from, dbt_valid_to,
      dbt_valid_to is null and history.price <> latest.price
      from product_history as history
      join raw.products as latest using (product)
      order by product, dbt_valid_from
    at: select sold_at, product from raw.sales
    at_label: {en: sale, fr: vente}
    labels:
      coffee: {en: Coffee, fr: Café}
      tea: {en: Tea, fr: Thé}

show:
  - label: {en: The snapshot, fr: Le snapshot}
    sql: select product, price, dbt_valid_from, dbt_valid_to from product_history order by product, dbt_valid_from
    currencies: {price: EUR}

steps:
  - name: The first snapshot
    hidden: true
    at: 2026-05-25 06:00:00
    sql:
      - create schema raw
      - create table raw.products (product varchar, price integer, updated_at timestamp)
      - insert into raw.products values ('coffee', 10, '2026-05-25 00:00:00'), ('tea', 8, '2026-05-25 00:00:00')
      - create table raw.sales (sale_id integer, product varchar, quantity integer, sold_at timestamp)
    dbt: snapshot

  - name: {en: First sales, fr: Premières ventes}
    at: 2026-06-01 06:00:00
    sql: insert into raw.sales values (1, 'coffee', 6, '2026-05-30 10:00:00'), (2, 'tea', 5, '2026-05-31 15:00:00')
    dbt: build
    reference: |
      sale_id,amount
      1,60
      2,40

  - name: {en: Coffee goes up, fr: Le café augmente}
    at: 2026-06-08 06:00:00
    sql:
      - insert into raw.sales values (3, 'coffee', 4, '2026-06-04 11:00:00')
      - update raw.products set price = 13, updated_at = '2026-06-08 00:00:00' where product = 'coffee'
    dbt: build
    reference: |
      sale_id,amount
      1,60
      2,40
      3,40
    checks:
      - name:
          en: The merge keeps one price for coffee, and the snapshot both
          fr: Le merge garde un seul prix du café, et le snapshot les deux
        expect:
          - {sql: select price from products where product = 'coffee', rows: [[13]]}
          - {sql: select price from product_history where product = 'coffee', rows: [[10], [13]]}

  - name: {en: "Tea goes up, silently", fr: "Le thé augmente, sans le dire"}
    at: 2026-06-15 06:00:00
    sql:
      - insert into raw.sales values (4, 'coffee', 4, '2026-06-14 09:00:00')
      - update raw.products set price = 12 where product = 'tea'
    dbt: build
    reference: |
      sale_id,amount
      1,60
      2,40
      3,40
      4,52
    checks:
      - name:
          en: The timestamp strategy misses a change that leaves updated_at alone
          fr: La stratégie timestamp manque un changement qui ne touche pas updated_at
        expect: {sql: select price from product_history where product = 'tea', rows: [[8]]}

  - name: {en: Tea is sold, fr: Du thé est vendu}
    at: 2026-06-22 06:00:00
    sql: insert into raw.sales values (5, 'tea', 5, '2026-06-18 16:00:00')
    dbt: build
    reference: |
      sale_id,amount
      1,60
      2,40
      3,40
      4,52
      5,60
