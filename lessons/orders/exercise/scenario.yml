# All orders are made up. The French is model-written.
format: 1
title: {en: Keep every order up to date, fr: Tenir chaque commande à jour}

focus:
  model: orders
  row: {en: "Order {order_id}", fr: "La commande {order_id}"}
  amount: amount_cents * 0.01

figures:
  - label: {en: The dashboard shows, fr: Le tableau de bord affiche}
    sql: select sum(amount_cents) * 0.01 from orders where status = 'paid'
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: The orders say, fr: Les commandes disent}
    sql: select sum(amount_cents) * 0.01 from raw.orders where status = 'paid'
    currency: EUR

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-10-18 09:00:00
    load: {table: raw.orders, from: steps/orders.csv}
    dbt: run

  - name: {en: A correction and a late order, fr: Une correction et un retard}
    at: 2026-10-19 09:00:00
    sql:
      - >-
        update raw.orders
        set amount_cents = 11000, source_updated_at = '2026-10-19 07:00:00', ingested_at = '2026-10-19 08:30:00'
        where order_id = 102
      - >-
        insert into raw.orders values
        (113, '2026-10-09', 'paid', 6500, '2026-10-09 15:00:00', '2026-10-19 08:30:00'),
        (114, '2026-10-19', 'paid', 3500, '2026-10-19 08:00:00', '2026-10-19 08:30:00')
    dbt: run

  - name: {en: A cancellation, fr: Une annulation}
    hidden: true
    at: 2026-10-22 09:00:00
    sql: >-
      update raw.orders
      set status = 'cancelled', source_updated_at = '2026-10-21 16:00:00', ingested_at = '2026-10-22 08:30:00'
      where order_id = 105
    dbt: run

  - name: {en: An order from August, fr: Une commande d’août}
    hidden: true
    at: 2026-10-25 09:00:00
    sql: insert into raw.orders values (87, '2026-08-12', 'paid', 14000, '2026-08-12 10:00:00', '2026-10-25 08:30:00')
    dbt: run

  - name: {en: The same batch again, fr: De nouveau le même lot}
    hidden: true
    at: 2026-10-25 11:00:00
    dbt: run

  - name: {en: A correction with an old date, fr: Une correction avec une date ancienne}
    hidden: true
    at: 2026-10-26 09:00:00
    sql: >-
      update raw.orders
      set amount_cents = 4200, source_updated_at = '2026-10-02 11:00:00', ingested_at = '2026-10-26 08:30:00'
      where order_id = 101
    dbt: run
