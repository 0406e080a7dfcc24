format: 1
task:
  en: |
    A tap never changes, but it can arrive late, or be delivered again with a new `loaded_at`.

    Make `tap_log` hold each delivery once, and `taps` each tap once, with the `loaded_at` of its first delivery.
    `tap_log` should not read the whole source each time.
  fr: |
    Une validation ne change jamais, mais elle peut arriver en retard, ou être renvoyée avec un nouveau `loaded_at`.

    Faites en sorte que `tap_log` contienne chaque livraison une seule fois, et `taps` chaque validation une seule fois,
    avec le `loaded_at` de sa première livraison. `tap_log` ne doit pas relire toute la source à chaque fois.
edit: [models/tap_log.sql, models/taps.sql]

expect:
  - table: tap_log
    equals: select tap_id, loaded_at, fare from raw.taps
    key: [tap_id, loaded_at]
    row: {en: "A delivery of tap {tap_id}", fr: "Une livraison de la validation {tap_id}"}
    why:
      en: >-
        `tap_log` must hold each row of the source once, retries included.
      fr: >-
        `tap_log` doit contenir chaque ligne de la source une seule fois, renvois compris.
  - table: taps
    equals: select tap_id, fare, min(loaded_at) as loaded_at from raw.taps group by tap_id, fare
    key: tap_id
    row: {en: "Tap {tap_id}", fr: "La validation {tap_id}"}
    why:
      en: >-
        `taps` must hold each tap once, as it was first delivered.
      fr: >-
        `taps` doit contenir chaque validation une seule fois, telle qu’elle a d’abord été livrée.

par: 190

hints:
  - en: >-
      `append` stores again whatever it reads again. Which column lets `tap_log` read each delivery exactly once?
    fr: >-
      `append` stocke de nouveau tout ce qu’il relit. Quelle colonne permet à `tap_log` de lire chaque livraison
      exactement une fois ?
  - en: >-
      Use `loaded_at >` with no window. In `taps`, `distinct` is not enough: two deliveries differ by `loaded_at`.
    fr: >-
      Utilisez `loaded_at >` sans fenêtre. Dans `taps`, `distinct` ne suffit pas : deux livraisons diffèrent par
      `loaded_at`.
  - en: Number the deliveries of each `tap_id` with `row_number()`, in order of `loaded_at`, and keep the first.
    fr: >-
      Numérotez les livraisons de chaque `tap_id` avec `row_number()`, par ordre de `loaded_at`, et gardez la première.
