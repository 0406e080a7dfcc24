# All data is made up. The French is model-written.
format: 1
title:
  en: The average delay is tiny. The month closes short.
  fr: Le retard moyen est minime. La clôture du mois est fausse.
description:
  en: A month of made-up sales, most of them on time, goes through a lookback window.
  fr: Un mois de ventes fictives, presque toutes à l’heure, passe par une fenêtre de rattrapage.

focus:
  model: sales
  row: {en: "Sale {sale_id}", fr: "La vente {sale_id}"}
  amount: amount

controls:
  - var: lookback_days
    label: {en: Lookback window, fr: Fenêtre de rattrapage}
    range: {min: 0, max: 30}
    unit: day
    window: true

figures:
  - label: {en: September closes at, fr: Septembre est clos à}
    sql: select sum(amount) from sales where month(sold_on) = 9
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: September's sales, fr: Les ventes de septembre}
    sql: select sum(amount) from raw.sales where month(sold_on) = 9
    currency: EUR
  - label: {en: Rows that this run read, fr: Lignes lues par l’exécution}
    sql: select count(*) from sales where read_at = (select max(read_at) from sales)

pictures:
  - kind: bars
    label: {en: "Sales, by delay", fr: "Nombre de ventes, par retard"}
    sql: >-
      select delay, count(sale_id), coalesce(bool_or(sale_id not in (select sale_id from sales)), false)
      from generate_series(1, 21) as delays(delay)
      left join raw.sales as source on date_diff('day', sold_on, arrived_on) = delay
      group by delay order by delay
    axis: {en: days late, fr: jours de retard}
    legend:
      right: {en: Caught, fr: Rattrapées}
      wrong: {en: Missed, fr: Perdues}
  - kind: bars
    label: {en: "Their value, by delay", fr: "Leur montant, par retard"}
    sql: >-
      select delay, coalesce(sum(amount), 0), coalesce(bool_or(sale_id not in (select sale_id from sales)), false)
      from generate_series(1, 21) as delays(delay)
      left join raw.sales as source on date_diff('day', sold_on, arrived_on) = delay
      group by delay order by delay
    currency: EUR
    axis: {en: days late, fr: jours de retard}
    legend:
      right: {en: Caught, fr: Rattrapées}
      wrong: {en: Missed, fr: Perdues}

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-09-30 06:00:00
    load: {table: raw.sales, from: steps/september.csv}
    dbt: run

  - name: 1 October
    hidden: true
    at: 2026-10-01 06:00:00
    load: {table: raw.sales, from: steps/october-1.csv, mode: append}
    dbt: run

  - name: 2 October
    hidden: true
    at: 2026-10-02 06:00:00
    load: {table: raw.sales, from: steps/october-2.csv, mode: append}
    dbt: run

  - name: {en: "Three nights later, the close", fr: "Trois nuits plus tard, la clôture"}
    at: 2026-10-03 06:00:00
    load: {table: raw.sales, from: steps/october-3.csv, mode: append}
    dbt: run
    checks:
      - name: {en: Four late sales are missing at the close, fr: Quatre ventes en retard manquent à la clôture}
        expect: {sql: select count(*) from raw.sales where sale_id not in (select sale_id from sales), value: 4}

  - name: {en: A repair run, fr: Une exécution de réparation}
    at: 2026-10-03 09:00:00
    dbt: "run --vars '{lookback_days: 35}'"
    checks:
      - name: {en: One wide run repairs the month, fr: Une seule exécution large répare le mois}
        expect: {table: sales, equals: full refresh}
