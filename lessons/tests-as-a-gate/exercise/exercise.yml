format: 1
task:
  en: |
    A batch is sound when each `payment_id` is there once, and each `method` is `card` or `transfer`.

    Add tests so that `dbt build` fails on any other batch *before* it writes to `payments`, and succeeds once the
    source is mended.
  fr: |
    Un lot est sain quand chaque `payment_id` y figure une seule fois, et que chaque `method` vaut `card` ou `transfer`.

    Ajoutez des tests pour que `dbt build` échoue sur tout autre lot *avant* d’écrire dans `payments`, et réussisse une
    fois la source corrigée.
edit: [models/sources.yml, models/payments.yml]

expect:
  - table: payments
    equals: select payment_id, amount from reference
    key: payment_id
    row: {en: "Payment {payment_id}", fr: "Le paiement {payment_id}"}
    why:
      en: Nothing of a bad batch may be written, and all of it once it is mended.
      fr: Rien d’un lot fautif ne doit être écrit, et tout doit l’être une fois le lot corrigé.
  - dbt: fails
    steps: [2, 4, 5]
    why:
      en: This batch is not sound, so a test on the source must stop the build.
      fr: >-
        Ce lot n’est pas sain : un test sur la source doit arrêter la construction.

hints:
  - en: >-
      The tests in `payments.yml` run after the write. A source's table takes `columns` and `data_tests` in the same
      way.
    fr: >-
      Les tests de `payments.yml` passent après l’écriture. Une table source accepte `columns` et `data_tests` de la
      même façon.
  - en: Put `unique` on `payment_id` and `accepted_values` on `method`, in `sources.yml`.
    fr: Placez `unique` sur `payment_id` et `accepted_values` sur `method`, dans `sources.yml`.
  - en: "`accepted_values` ignores nulls. Add `not_null`."
    fr: "`accepted_values` ignore les null. Ajoutez `not_null`."
