# All data is made up. The French is model-written.
format: 1
title: {en: One sale went up. The day's total went down., fr: Une vente a augmenté. Le total du jour a baissé.}
description:
  en: The daily totals of a made-up shop are kept up to date incrementally.
  fr: Les totaux quotidiens d’une boutique fictive sont tenus à jour en incrémental.

focus:
  model: daily_sales
  row: {en: "The total of {sold_on}", fr: "Le total du {sold_on}"}

controls:
  - var: recompute
    label: {en: What is summed again, fr: Ce qui est recalculé}
    options: [changed_rows, new_day, both_days]
    labels:
      changed_rows: {en: Changed rows, fr: Lignes modifiées}
      new_day: {en: Their day, fr: Leur jour}
      both_days: {en: Old and new day, fr: Les deux jours}
  - var: stock_key
    label: {en: Key of the stock table, fr: Clé de la table de stock}
    options: [item_day, item_place_day]
    labels:
      item_day: {en: "item, day", fr: "item, day"}
      item_place_day: {en: "item, place, day", fr: "item, place, day"}

figures:
  - label: {en: The days add up to, fr: Les jours totalisent}
    sql: select sum(revenue) from daily_sales
    currency: EUR
    should_equal: truth
  - name: truth
    label: {en: The sales add up to, fr: Les ventes totalisent}
    sql: select sum(amount) from raw.sales
    currency: EUR

pictures:
  - kind: bars
    label: {en: Revenue by day, fr: Chiffre d’affaires par jour}
    sql: >-
      select sold_on, kept.revenue, rebuilt.revenue
      from daily_sales as kept
      join full_refresh.daily_sales as rebuilt using (sold_on)
      order by sold_on
    currency: EUR
    legend:
      expected: {en: Sold that day, fr: Vendu ce jour-là}
  - kind: side-by-side
    label: {en: "Four more models, after the same runs", fr: "Quatre autres modèles, après les mêmes exécutions"}
    models: [category_sales, stock, running_sales, sales_with_category]
    columns: [sale_id, category, revenue, item, place, units, total]
    labels:
      category_sales: {en: Total by category, fr: Total par catégorie}
      stock: {en: Stock, fr: Stock}
      running_sales: {en: Running total, fr: Cumul}
      sales_with_category: {en: Join, fr: Jointure}

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-09-04 05:00:00
    load:
      - {table: raw.sales, from: steps/sales.csv}
      - {table: raw.items, from: steps/items.csv}
      - {table: raw.stock, from: steps/stock.csv}
    dbt: run

  - name: {en: A sale and a stock count are corrected, fr: Une vente et un stock sont corrigés}
    at: 2026-09-05 05:00:00
    sql:
      - update raw.sales set amount = 55, loaded_at = '2026-09-05 04:00:00' where sale_id = 2
      - update raw.stock set units = 8, loaded_at = '2026-09-05 04:00:00' where place = 'shop'
    dbt: run
    checks:
      - name: {en: The day is overwritten with its one changed sale, fr: Le jour est écrasé par sa seule vente modifiée}
        expect: {sql: select revenue from daily_sales where sold_on = '2026-09-01', value: 55}
      - name:
          en: A key coarser than the grain deletes the depot's stock
          fr: Une clé moins fine que la table supprime le stock du dépôt
        expect: {sql: select place from stock, rows: [[shop]]}
      - name: {en: The running total starts again in the batch, fr: Le cumul repart de zéro dans le lot}
        expect: {sql: select total from running_sales where sale_id = 2, value: 55}
      - name: {en: The group with a null key is added again, fr: Le groupe dont la clé est nulle est ajouté de nouveau}
        expect: {sql: select count(*) from category_sales where category is null, value: 2}

  - name: {en: "A sale changes day, an item changes category", fr: "Une vente change de jour, un article de catégorie"}
    at: 2026-09-06 05:00:00
    sql:
      - >-
        update raw.sales set previous_sold_on = sold_on, sold_on = '2026-09-03', loaded_at = '2026-09-06 04:00:00'
        where sale_id = 4
      - update raw.items set category = 'gifts' where item = 'mug'
    dbt: run
    checks:
      - name:
          en: The emptied category stays, and the join keeps the old one
          fr: La catégorie vidée reste, et la jointure garde l’ancienne
        expect:
          - {sql: select count(*) from category_sales where category = 'kitchen', value: 1}
          - {sql: select category from sales_with_category where sale_id = 5, value: kitchen}
