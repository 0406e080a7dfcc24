# All data is made up. The French is model-written.
format: 1
title:
  en: The customer upgraded. The table went back in time.
  fr: Le client a changé d’offre. La table est revenue en arrière.
description:
  en: A made-up log of plan changes is turned into one row for each account.
  fr: Un journal fictif de changements d’offre est ramené à une ligne par compte.

focus:
  model: accounts
  row: {en: "Account {account_id}", fr: "Le compte {account_id}"}
  amount: monthly

controls:
  - var: versions
    label: {en: Versions compared, fr: Versions comparées}
    options: [batch, all]
    labels:
      batch: {en: Those in the batch, fr: Celles du lot}
      all: {en: The whole history, fr: Tout l’historique}
  - var: order_by
    label: {en: Order of versions, fr: Ordre des versions}
    options: [loaded_at desc, changed_at desc, "changed_at desc, change_id desc"]
    labels:
      loaded_at desc: {en: Arrival, fr: Arrivée}
      changed_at desc: {en: Change time, fr: Date}
      changed_at desc, change_id desc:
        en: Change time, then id
        fr: Date, puis id

figures:
  - label: {en: Monthly revenue shows, fr: Le revenu mensuel affiche}
    sql: select sum(monthly) from accounts
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: Customers pay, fr: Les clients paient}
    sql: select sum(monthly) from reference
    currency: EUR

pictures:
  - kind: grid
    label: {en: "Each pair of choices, at this step", fr: "Chaque combinaison, à cette étape"}
    rows: order_by
    columns: versions
    sql: select sum(monthly) from accounts
    currency: EUR

show:
  - label: {en: "The log, in order of arrival", fr: "Le journal, par ordre d’arrivée"}
    sql: select * from raw.changes order by loaded_at, change_id
    currencies: {monthly: EUR}

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-02-06 05:00:00
    load: {table: raw.changes, from: steps/changes.csv}
    dbt: run
    reference: |
      account_id,plan,monthly
      1,business,100
      2,basic,10
      3,team,30

  - name: {en: An old version arrives last, fr: Une ancienne version arrive en dernier}
    at: 2026-02-07 05:00:00
    sql: insert into raw.changes values (4, 1, 'team', 30, '2026-02-03 14:00:00', '2026-02-07 04:00:00')
    dbt: run
    checks:
      - name: {en: The old version replaces the current one, fr: L’ancienne version remplace la version actuelle}
        expect:
          - {sql: select plan from accounts where account_id = 1, value: team}
          - {sql: select plan from full_refresh.accounts where account_id = 1, value: business}

  - name: {en: Two changes in one second, fr: Deux changements à la même seconde}
    at: 2026-02-08 05:00:00
    sql: >-
      insert into raw.changes values
      (6, 2, 'team', 30, '2026-02-07 16:00:00', '2026-02-08 04:00:00'),
      (7, 2, 'plus', 80, '2026-02-07 16:00:00', '2026-02-08 04:00:00')
    dbt: run
    reference: |
      account_id,plan,monthly
      1,business,100
      2,plus,80
      3,team,30
    checks:
      - name:
          en: Both tied versions are written, in spite of unique_key
          fr: Les deux versions à égalité sont écrites, malgré unique_key
        expect: {sql: select count(*) from accounts where account_id = 2, value: 2}
