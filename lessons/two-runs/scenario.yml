# All payments are made up. The French is model-written.
format: 1
title:
  en: Two green runs. New payments count twice.
  fr: Deux exécutions au vert. Des paiements comptent double.
description:
  en: The scheduler and a colleague start the same model on made-up payments, at the same moment.
  fr: L’ordonnanceur et une collègue lancent le même modèle sur des paiements fictifs, au même instant.
# DuckDB would refuse the second run.
adapter: snowflake

focus:
  model: payments
  row: {en: "Payment {payment_id}", fr: "Le paiement {payment_id}"}
  amount: amount

controls:
  - var: lock
    label: {en: Lock, fr: Verrou}
    options: [none, wait, refuse]
    labels:
      none: {en: none, fr: aucun}
      wait: {en: wait, fr: attendre}
      refuse: {en: refuse, fr: refuser}
  - var: strategy
    label: {en: Strategy, fr: Stratégie}
    options: [append, merge]

figures:
  - label: {en: The dashboard shows, fr: Le tableau de bord affiche}
    sql: select sum(amount) from payments
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: The payments say, fr: Les paiements disent}
    sql: select sum(amount) from raw.payments
    currency: EUR

pictures:
  - kind: runs

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-10-19 08:00:00
    load: {table: raw.payments, from: steps/payments.csv}
    dbt: run

  - name: {en: Two runs start together, fr: Deux exécutions démarrent ensemble}
    at: 2026-10-19 09:00:00
    sql: insert into raw.payments values (4, 50, '2026-10-19 08:15:00'), (5, 30, '2026-10-19 08:40:00')
    dbt: [run, run]
    overlap: {lock_var: lock}
    checks:
      - name: {en: Payments 4 and 5 are each there twice, fr: Les paiements 4 et 5 sont chacun présents deux fois}
        expect:
          sql: select payment_id, count(*) from payments group by payment_id having count(*) > 1
          rows: [[4, 2], [5, 2]]

  - name: {en: "The next run, alone", fr: "L’exécution suivante, seule"}
    at: 2026-10-19 10:00:00
    sql: insert into raw.payments values (6, 20, '2026-10-19 09:30:00')
    dbt: run
    checks:
      - name: {en: The next run leaves the copies in place, fr: L’exécution suivante laisse les copies en place}
        expect: {sql: select count(*) - count(distinct payment_id) from payments, value: 2}
