format: 1
task:
  en: |
    Change the model so that a `loaded_at` in the future does not freeze it. The table must hold every payment, that one
    too.

    Then write the two tests, which so far return no row. `no_future_arrival` must fail when the source has such a date.
    `payments_match_source` must fail when a payment's amount differs between the source and the table. On a sound day,
    both must pass.
  fr: |
    Modifiez le modèle pour qu’un `loaded_at` dans le futur ne le fige pas. La table doit contenir tous les paiements,
    celui-là compris.

    Écrivez ensuite les deux tests, qui ne renvoient pour l’instant aucune ligne. `no_future_arrival` doit échouer quand
    la source contient une telle date. `payments_match_source` doit échouer quand le montant d’un paiement diffère entre
    la source et la table. Un jour normal, les deux doivent passer.
edit: [models/payments.sql, tests/no_future_arrival.sql, tests/payments_match_source.sql]

expect:
  - table: payments
    equals: select payment_id, amount from raw.payments
    key: payment_id
    row: {en: "Payment {payment_id}", fr: "Le paiement {payment_id}"}
    steps: [1, 2, 3, 4, 5]
    why:
      en: The table must go on taking in payments after a date in the future.
      fr: La table doit continuer à recevoir les paiements après une date dans le futur.
  - dbt: fails
    steps: [2, 5]
    why:
      en: The source has a `loaded_at` in the future, so `no_future_arrival` must return that row.
      fr: >-
        La source contient un `loaded_at` dans le futur : `no_future_arrival` doit renvoyer cette ligne.
  - dbt: fails
    steps: [6]
    why:
      en: Two amounts changed at the source, and their total did not. `payments_match_source` must compare row by row.
      fr: >-
        Deux montants ont changé à la source, sans changer le total. `payments_match_source` doit comparer ligne à
        ligne.

par: 75

hints:
  - en: In the subquery on `{{ this }}`, keep only the rows whose `loaded_at` is not after `current_timestamp`.
    fr: >-
      Dans la sous-requête sur `{{ this }}`, ne gardez que les lignes dont `loaded_at` ne dépasse pas
      `current_timestamp`.
  - en: A test is a query that returns the rows at fault. For the first, compare `loaded_at` with `current_timestamp`.
    fr: >-
      Un test est une requête qui renvoie les lignes fautives. Pour le premier, comparez `loaded_at` à
      `current_timestamp`.
  - en: >-
      For the second, `except` gives the rows of one query that another lacks. Counts and totals can agree while rows
      differ.
    fr: >-
      Pour le second, `except` donne les lignes d’une requête qui manquent à une autre. Des totaux peuvent concorder
      alors que les lignes diffèrent.
