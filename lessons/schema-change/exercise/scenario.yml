# All orders are made up. The French is model-written.
format: 1
title: {en: "Follow the source, and guard the mart", fr: "Suivre la source, et protéger la table métier"}

focus:
  model: landed_orders
  row: {en: "Order {order_id}", fr: "La commande {order_id}"}

pictures:
  - kind: side-by-side
    models: [landed_orders, sales]
    labels: {landed_orders: landed_orders, sales: sales}

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-10-18 09:00:00
    load: {table: raw.orders, from: steps/orders.csv}
    dbt: run

  - name: {en: The source gains a column, fr: La source gagne une colonne}
    at: 2026-10-19 09:00:00
    sql:
      - alter table raw.orders add column channel varchar
      - insert into raw.orders values (6, 35, null, '2026-10-19 08:00:00', 'web')
    dbt: run --select landed_orders

  - name: {en: Finance runs its model, fr: La finance lance son modèle}
    at: 2026-10-19 10:00:00
    dbt: run --select sales

  - name: {en: Finance accepts the change, fr: La finance accepte le changement}
    hidden: true
    at: 2026-10-19 11:00:00
    dbt: run --select sales --full-refresh

  - name: {en: The source drops its coupons, fr: La source supprime ses coupons}
    hidden: true
    at: 2026-10-20 09:00:00
    sql:
      - create table raw.coupons_as_sent as select order_id, coupon from raw.orders
      - alter table raw.orders drop column coupon
      - insert into raw.orders values (7, 55, '2026-10-20 08:00:00', 'shop')
    dbt: run
