# All orders are made up. The French is model-written.
# dlt's rules were recorded on the real tool. Fivetran's and Airbyte's are documented, not recorded.
format: 1
title:
  en: Every row was loaded. The money was not.
  fr: Toutes les lignes sont chargées. Pas l’argent.
description:
  en: A made-up feed changes shape three times, and goes through the loader of your choice into a dbt model.
  fr: Un flux fictif change trois fois de forme, et passe par le chargeur de votre choix jusqu’à un modèle dbt.

focus:
  model: orders
  row: {en: "Order {order_id}", fr: "La commande {order_id}"}

controls:
  - var: loader
    label: {en: Loader, fr: Chargeur}
    options:
      - dlt_evolve
      - dlt_freeze
      - dlt_discard_row
      - dlt_discard_value
      - dlt_typed
      - fivetran_allow_all
      - fivetran_block_all
      - airbyte_propagate
      - airbyte_approve
      - airbyte_stop
    labels:
      dlt_evolve: dlt, evolve
      dlt_freeze: dlt, freeze
      dlt_discard_row: dlt, discard_row
      dlt_discard_value: dlt, discard_value
      dlt_typed: {en: "dlt, typed model", fr: "dlt, modèle typé"}
      fivetran_allow_all: Fivetran, allow_all
      fivetran_block_all: Fivetran, block_all
      airbyte_propagate: Airbyte, propagate_fields
      airbyte_approve: Airbyte, approve_myself
      airbyte_stop: Airbyte, stop_syncs
  - var: guard
    label: {en: dbt tests, fr: dbt teste}
    options: [nothing, source_test]
    labels:
      nothing: {en: nothing, fr: rien}
      source_test: {en: the source's amounts, fr: les montants de la source}

figures:
  - label: {en: The dashboard shows, fr: Le tableau de bord affiche}
    sql: select sum(amount) from orders
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: The shop has sold, fr: La boutique a vendu}
    sql: select sum(amount) from reference
    currency: EUR

pictures:
  - kind: loads
  - kind: bars
    label: {en: Revenue by day, fr: Chiffre d’affaires par jour}
    sql: >-
      select sold.day, sum(orders.amount), sum(sold.amount)
      from reference as sold left join orders using (order_id)
      group by sold.day order by sold.day
    currency: EUR
    legend:
      right: {en: complete, fr: complet}
      wrong: {en: incomplete, fr: incomplet}
      expected: {en: really sold, fr: réellement vendu}

steps:
  - name: {en: Thursday, fr: Jeudi}
    at: 2026-10-15 23:00:00
    # One load for each choice of loader. Later steps reuse them with another file.
    load:
      - &evolve
        <<: &feed {table: raw.orders, from: steps/thursday.jsonl, mode: merge, key: order_id}
        when: {loader: dlt_evolve}
        contract: {tool: dlt}
      - &freeze
        <<: *feed
        when: {loader: dlt_freeze}
        contract: {tool: dlt, columns: freeze, data_type: freeze}
      - &discard_row
        <<: *feed
        when: {loader: dlt_discard_row}
        contract: {tool: dlt, columns: discard_row, data_type: discard_row}
      - &discard_value
        <<: *feed
        when: {loader: dlt_discard_value}
        contract: {tool: dlt, columns: discard_value, data_type: discard_value}
      - &typed
        <<: *feed
        when: {loader: dlt_typed}
        contract: {tool: dlt}
        columns: {order_id: int, day: date, amount: int}
      - &allow_all
        <<: *feed
        when: {loader: fivetran_allow_all}
        contract: {tool: fivetran, schema_changes: allow_all}
      - &block_all
        <<: *feed
        when: {loader: fivetran_block_all}
        contract: {tool: fivetran, schema_changes: block_all}
      - &propagate
        <<: *feed
        when: {loader: airbyte_propagate}
        contract: {tool: airbyte, schema_changes: propagate_fields}
      - &approve
        <<: *feed
        when: {loader: airbyte_approve}
        contract: {tool: airbyte, schema_changes: approve_myself}
      - &stop
        <<: *feed
        when: {loader: airbyte_stop}
        contract: {tool: airbyte, schema_changes: stop_syncs}
    dbt: build
    reference: |
      order_id,day,amount
      1,2026-10-15,100
      2,2026-10-15,40

  - name: {en: "Friday: a new column", fr: "Vendredi : une colonne"}
    at: 2026-10-16 23:00:00
    load:
      - {<<: *evolve, from: steps/friday.jsonl}
      - {<<: *freeze, from: steps/friday.jsonl}
      - {<<: *discard_row, from: steps/friday.jsonl}
      - {<<: *discard_value, from: steps/friday.jsonl}
      - {<<: *typed, from: steps/friday.jsonl}
      - {<<: *allow_all, from: steps/friday.jsonl}
      - {<<: *block_all, from: steps/friday.jsonl}
      - {<<: *propagate, from: steps/friday.jsonl}
      - {<<: *approve, from: steps/friday.jsonl}
      - {<<: *stop, from: steps/friday.jsonl}
    dbt: build
    reference: |
      order_id,day,amount
      1,2026-10-15,100
      2,2026-10-15,40
      3,2026-10-16,60
      4,2026-10-16,80
    checks:
      - name: {en: A new column does no harm, fr: Une nouvelle colonne ne fait aucun mal}
        expect: {table: orders, equals: reference}

  - name: {en: "Saturday: amounts as text", fr: "Samedi : des montants en texte"}
    at: 2026-10-17 23:00:00
    load:
      - {<<: *evolve, from: steps/saturday.jsonl}
      - {<<: *freeze, from: steps/saturday.jsonl}
      - {<<: *discard_row, from: steps/saturday.jsonl}
      - {<<: *discard_value, from: steps/saturday.jsonl}
      - {<<: *typed, from: steps/saturday.jsonl}
      - {<<: *allow_all, from: steps/saturday.jsonl}
      - {<<: *block_all, from: steps/saturday.jsonl}
      - {<<: *propagate, from: steps/saturday.jsonl}
      - {<<: *approve, from: steps/saturday.jsonl}
      - {<<: *stop, from: steps/saturday.jsonl}
    dbt: build
    reference: |
      order_id,day,amount
      1,2026-10-15,100
      2,2026-10-15,40
      3,2026-10-16,60
      4,2026-10-16,80
      5,2026-10-17,70
      6,2026-10-17,42
      7,2026-10-17,90
    checks:
      - name:
          en: Order 6 is converted, and order 7 has no amount
          fr: La commande 6 est convertie, et la commande 7 n’a pas de montant
        expect: {sql: "select order_id, amount from orders where order_id > 5", rows: [[6, 42], [7, null]]}

  - name: {en: "Monday: a rename", fr: "Lundi : un renommage"}
    at: 2026-10-19 23:00:00
    load:
      - {<<: *evolve, from: steps/monday.jsonl}
      - {<<: *freeze, from: steps/monday.jsonl}
      - {<<: *discard_row, from: steps/monday.jsonl}
      - {<<: *discard_value, from: steps/monday.jsonl}
      - {<<: *typed, from: steps/monday.jsonl}
      - {<<: *allow_all, from: steps/monday.jsonl}
      - {<<: *block_all, from: steps/monday.jsonl}
      - {<<: *propagate, from: steps/monday.jsonl}
      # Someone is back, and approves whatever waits. The paused connection first catches up.
      - {<<: *approve, from: steps/monday.jsonl, approve: true}
      - {<<: *stop, from: steps/weekend.jsonl, approve: true}
      - {<<: *stop, from: steps/monday.jsonl, approve: true}
    dbt: build
    reference: |
      order_id,day,amount
      1,2026-10-15,100
      2,2026-10-15,40
      3,2026-10-16,60
      4,2026-10-16,80
      5,2026-10-17,70
      6,2026-10-17,42
      7,2026-10-17,90
      8,2026-10-19,50
      9,2026-10-19,75
    checks:
      - name:
          en: All nine orders are there, three without an amount, and the run succeeds
          fr: Les neuf commandes sont là, dont trois sans montant, et l’exécution réussit
        expect:
          - {sql: "select count(*), count(amount) from orders", rows: [[9, 6]]}
          - {node: orders, status: success}
