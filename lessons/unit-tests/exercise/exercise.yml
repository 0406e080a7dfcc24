format: 1
task:
  en: |
    This time the model is right, and you write its tests. After the first step, it is replaced by faulty versions: one
    drops a scan on the watermark, one has no filter, one keeps a parcel's oldest scan, and one appends.

    `dbt test` must fail on each of them, and pass on any model that is right. So in the preview, the table of step 2 stays
    wrong: what must change there is that `dbt test` fails.
  fr: |
    Cette fois, le modèle est juste, et c’est à vous d’écrire ses tests. Après la première étape, il est remplacé par
    des versions fautives : l’une écarte un scan situé sur le watermark, une autre n’a pas de filtre, une autre garde le
    plus ancien scan d’un colis, la dernière utilise `append`.

    `dbt test` doit échouer sur chacune, et passer sur tout modèle juste. Dans l’aperçu, la table de l’étape 2 reste donc
    fausse : ce qui doit changer, c’est que `dbt test` y échoue.
edit: [models/parcels.yml]

expect:
  - dbt: fails
    steps: [2]
    why:
      en: This model uses `>`. A unit test needs a scan at exactly the latest `scanned_at` of `this`.
      fr: >-
        Ce modèle utilise `>`. Un test unitaire doit contenir un scan situé exactement sur le dernier `scanned_at` de
        `this`.
  - dbt: fails
    steps: [3]
    why:
      en: This model reads everything. A unit test needs a scan before the watermark, and must not expect it.
      fr: >-
        Ce modèle relit tout. Un test unitaire doit contenir un scan antérieur au watermark, sans l’attendre en sortie.
  - dbt: fails
    steps: [4]
    why:
      en: This model keeps the oldest scan. A unit test needs two scans of one parcel, and must expect the later.
      fr: >-
        Ce modèle garde le plus ancien scan. Un test unitaire doit contenir deux scans d’un même colis, et attendre le
        plus récent.
  - dbt: fails
    steps: [6]
    why:
      en: This model selects the right rows, and appends them. Only a test on the written table can see that.
      fr: >-
        Ce modèle sélectionne les bonnes lignes, mais les ajoute sans remplacer. Seul un test sur la table écrite peut
        le voir.

hints:
  - en: >-
      Set `is_incremental` to true, and give `input: this` one row. Its `scanned_at` is the watermark.
    fr: >-
      Passez `is_incremental` à true, et donnez une ligne à `input: this`. Son `scanned_at` est le watermark.
  - en: >-
      Give the source a scan just before the watermark, one on it, and two later scans of one parcel. Expect only what
      the model should select.
    fr: >-
      Donnez à la source un scan juste avant le watermark, un autre pile dessus, et deux scans ultérieurs d’un même
      colis. N’attendez que ce que le modèle doit sélectionner.
  - en: No unit test can see `append`. Under `models`, add the data test `unique` to the column `parcel_id`.
    fr: >-
      Aucun test unitaire ne peut voir `append`. Sous `models`, ajoutez le test de données `unique` à la colonne
      `parcel_id`.
