# All data is made up. The French is model-written.
format: 1
title:
  en: The test failed. The bad row is in the table anyway.
  fr: Le test a échoué. La ligne fautive est quand même dans la table.
description:
  en: A test payment slips in among made-up ones, and dbt build stops.
  fr: Un paiement de test se glisse parmi des paiements fictifs, et dbt build s’arrête.

focus:
  model: payments
  row: {en: "Payment {payment_id}", fr: "Le paiement {payment_id}"}
  amount: amount

controls:
  - var: tested
    label: {en: What is tested, fr: Table testée}
    options: [model, source]
    labels:
      model: {en: The model, fr: Le modèle}
      source: {en: The source, fr: La source}

figures:
  - label: {en: The table holds, fr: La table contient}
    sql: select sum(amount) from payments
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: Customers paid, fr: Les clients ont payé}
    sql: select sum(amount) from reference
    currency: EUR

pictures:
  - kind: bars
    label: {en: How far the bad row got, fr: Jusqu’où la ligne fautive est allée}
    sql: >-
      with totals as (select 1 as place, 'raw.payments' as name, sum(amount) as total from raw.payments
      union all select 2, 'payments', sum(amount) from payments
      union all select 3, 'revenue', revenue from revenue)
      select name, total, (select sum(amount) from reference) from totals order by place
    currency: EUR
    legend:
      expected: {en: Customers paid, fr: Les clients ont payé}

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-07-06 06:00:00
    sql:
      - create schema raw
      - create table raw.payments (payment_id integer, method varchar, amount integer, loaded_at timestamp)
      - >-
        insert into raw.payments values
        (1, 'card', 60, '2026-07-05 05:00:00'),
        (2, 'transfer', 120, '2026-07-06 05:00:00')
    dbt: build
    reference: |
      payment_id,amount
      1,60
      2,120

  - name: {en: A test payment arrives, fr: Un paiement de test arrive}
    at: 2026-07-07 06:00:00
    sql: insert into raw.payments values (3, 'test', 1000, '2026-07-07 05:00:00')
    dbt: build
    checks:
      - name:
          en: The model is written, its test fails, and the next model is skipped
          fr: Le modèle est écrit, son test échoue, et le modèle suivant est sauté
        expect:
          - {node: payments, status: success}
          - {node: known_methods, status: fail}
          - {node: revenue, status: skipped}

  - name: {en: The source is cleaned, fr: La source est nettoyée}
    at: 2026-07-08 06:00:00
    sql:
      - delete from raw.payments where payment_id = 3
      - insert into raw.payments values (4, 'card', 120, '2026-07-08 05:00:00')
    dbt: build
    reference: |
      payment_id,amount
      1,60
      2,120
      4,120
    checks:
      - name:
          en: The bad row stays, and the test still fails
          fr: La ligne fautive reste, et le test échoue toujours
        expect: {node: known_methods, status: fail}

  - name: Run, then test
    hidden: true
    dbt: [run, test]
    checks:
      - name:
          en: With run and then test, the bad row reaches the next model
          fr: Avec run puis test, la ligne fautive atteint le modèle suivant
        expect: {sql: select revenue from revenue, value: 1300}
